//! With a bit for each tile a level is one number, and its neighbours are that number shifted.

pub mod level;

use self::level::Level;

/// The nested levels.
pub struct Eris {
    /// From the outermost.
    levels: Vec<Level>,
    /// Where the next minute is written.
    spare: Vec<Level>,
    minute: usize,
}

/// How many levels away bugs can be. They need a minute to enter a level and one to cross it.
pub fn reach(minutes: usize) -> usize {
    minutes.div_ceil(2)
}

impl Eris {
    /// With room for this many minutes.
    pub fn new(bugs: Level, minutes: usize) -> Self {
        let spare = vec![0; 2 * (reach(minutes) + 1) + 1];
        let mut levels = spare.clone();
        levels[spare.len() / 2] = bugs;
        Self { levels, spare, minute: 0 }
    }

    pub fn level(&self, depth: i64) -> Level {
        self.levels[(self.levels.len() as i64 / 2 + depth) as usize]
    }

    pub fn bugs(&self) -> u32 {
        self.levels.iter().map(|level| level.count_ones()).sum()
    }

    pub fn advance(&mut self, minutes: usize) {
        for _ in 0..minutes {
            self.minute += 1;
            let (middle, reach) = (self.levels.len() / 2, reach(self.minute));
            let trios = self.levels[middle - reach - 1..=middle + reach + 1].array_windows();
            for (new, &[outer, bugs, inner]) in self.spare[middle - reach..].iter_mut().zip(trios) {
                *new = level::next_nested(outer, bugs, inner);
            }
            std::mem::swap(&mut self.levels, &mut self.spare);
        }
    }
}
