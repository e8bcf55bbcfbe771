//! Where units can go, with a bit for each square, in reading order.

use advent_grid::{Grid, Point};
use advent_kernels::simd::{self, *};

use super::square::{SIDE, Squares};
use crate::Race;

type Word = u32;
const BITS: usize = Word::BITS as usize;
const LANES: usize = 16;

pub struct Cave {
    /// Words in a row. A row of wall lies above the map and at least one below.
    stride: usize,
    open: Vec<Word>,
    armies: [Vec<Word>; 2],
    /// For each race, squares from which no enemy can be reached as the units now stand.
    hopeless: [Vec<Word>; 2],
    has_hopeless: bool,
    goals: Vec<Word>,
    reached: [Vec<Word>; 2],
    /// How many words the searches have handled.
    pub effort: usize,
}

fn flip(set: &mut [Word], square: usize) {
    set[square / BITS] ^= 1 << (square % BITS);
}

fn has(set: &[Word], square: usize) -> bool {
    set[square / BITS] >> (square % BITS) & 1 == 1
}

/// Sets `to` to the open squares in or next to `from`. Says whether any is new, and any a goal.
#[inline(always)]
fn spread<S: Simd>(simd: S, sets: [&[Word]; 3], to: &mut [Word], stride: usize) -> [bool; 2] {
    let [from, open, goals] = sets;
    let (mut new, mut won) = (u32x16::splat(simd, 0), u32x16::splat(simd, 0));
    for at in (stride..from.len() - stride).step_by(LANES) {
        let here = load(simd, from, at);
        let mut near = here | here << 1 | here >> 1;
        near |= load(simd, from, at - stride) | load(simd, from, at + stride);
        if stride > 1 {
            near |= load(simd, from, at - 1) >> (Word::BITS - 1);
            near |= load(simd, from, at + 1) << (Word::BITS - 1);
        }
        near &= load(simd, open, at);
        near.store_slice(&mut to[at..at + LANES]);
        new |= near & !here;
        won |= near & load(simd, goals, at);
    }
    [!new.simd_eq(0).all_true(), !won.simd_eq(0).all_true()]
}

#[inline(always)]
fn load<S: Simd>(simd: S, set: &[Word], at: usize) -> u32x16<S> {
    u32x16::from_slice(simd, &set[at..][..LANES])
}

impl Cave {
    pub fn new(map: &Grid<u8>) -> Self {
        // A wall must part the end of each row from the start of the next.
        let is_walled = map.column(0).all(|&cell| cell == b'#');
        let stride = (map.width() + usize::from(!is_walled)).div_ceil(BITS);
        let empty = vec![0; (stride * map.height()).next_multiple_of(LANES) + 2 * stride];
        let set_of = |symbol| {
            let mut set = empty.clone();
            for (words, row) in set.chunks_mut(stride).skip(1).zip(map.rows()) {
                for (word, cells) in words.iter_mut().zip(row.chunks(BITS)) {
                    *word =
                        cells.iter().rfold(0, |word, &cell| word << 1 | Word::from(cell == symbol));
                }
            }
            set
        };
        let (open, armies) = (set_of(b'.'), [b'E', b'G'].map(set_of));
        let pair = [empty.clone(), empty.clone()];
        Self {
            stride,
            open,
            armies,
            hopeless: pair.clone(),
            has_hopeless: false,
            goals: empty,
            reached: pair,
            effort: 0,
        }
    }

    pub fn squares(&self) -> usize {
        self.open.len() * BITS
    }

    pub fn square(&self, point: Point) -> usize {
        (point.y as usize + 1) * self.stride * BITS + point.x as usize
    }

    /// In reading order.
    pub fn neighbours(&self, square: usize) -> [usize; 4] {
        [square - self.stride * BITS, square - 1, square + 1, square + self.stride * BITS]
    }

    /// Puts a unit on an open square, or takes it off.
    pub fn toggle(&mut self, square: usize, race: Race) {
        flip(&mut self.open, square);
        flip(&mut self.armies[race as usize], square);
        if std::mem::take(&mut self.has_hopeless) {
            self.hopeless.iter_mut().for_each(|set| set.fill(0));
        }
    }

    /// The goal that the fewest steps from `start` reach, and the first in reading order of those.
    #[inline(always)]
    fn nearest_goal<S: Simd>(&mut self, simd: S, start: usize) -> Option<usize> {
        let [from, to] = &mut self.reached;
        from.fill(0);
        flip(from, start);
        let mut is_won = has(&self.goals, start);
        while !is_won {
            self.effort += from.len();
            let has_grown;
            [has_grown, is_won] = spread(simd, [from, &self.open, &self.goals], to, self.stride);
            std::mem::swap(from, to);
            if !has_grown {
                return None;
            }
        }
        let won = from.iter().zip(&self.goals).map(|(reached, goals)| reached & goals);
        let (index, word) = won.enumerate().find(|&(_, word)| word != 0)?;
        Some(index * BITS + word.trailing_zeros() as usize)
    }

    /// Moves the unit on `square` a step towards the nearest place beside an enemy, if it can.
    pub fn advance(&mut self, square: usize, race: Race) -> Option<usize> {
        dispatch!(simd::level(), simd => self.advance_with(simd, square, race))
    }

    #[inline(always)]
    fn advance_with<S: Simd>(&mut self, simd: S, square: usize, race: Race) -> Option<usize> {
        let (own, steps) = (race as usize, self.neighbours(square));
        self.effort += self.open.len();
        if steps.iter().all(|&next| !has(&self.open, next) || has(&self.hopeless[own], next)) {
            return None;
        }
        let next = if self.stride == 1 && self.open.len() == SIDE + 2 {
            self.step_in_registers(simd, square, own)
        } else {
            self.step_in_memory(simd, square, own)
        };
        self.has_hopeless |= next.is_none();
        let next = next?;
        self.toggle(square, race);
        self.toggle(next, race);
        Some(next)
    }

    #[inline(always)]
    fn step_in_memory<S: Simd>(&mut self, simd: S, square: usize, own: usize) -> Option<usize> {
        spread(simd, [&self.armies[1 - own], &self.open, &self.open], &mut self.goals, self.stride);
        let Some(goal) = self.nearest_goal(simd, square) else {
            let searched = self.hopeless[own].iter_mut().zip(&self.reached[0]);
            searched.for_each(|(hopeless, reached)| *hopeless |= reached);
            return None;
        };
        self.goals.fill(0);
        for next in self.neighbours(square) {
            flip(&mut self.goals, next);
        }
        self.nearest_goal(simd, goal)
    }

    /// `Squares` has no row of wall above the map, so its numbers are a row lower.
    #[inline(always)]
    fn step_in_registers<S: Simd>(&mut self, simd: S, square: usize, own: usize) -> Option<usize> {
        let open = Squares::load(simd, &self.open[1..]);
        let in_range = Squares::load(simd, &self.armies[1 - own][1..]).spread(simd, open);
        let mut reached = Squares::only(simd, square - SIDE);
        let steps = reached.spread(simd, open);
        let Some(goal) = reached.nearest(simd, open, in_range, &mut self.effort) else {
            reached.add_to(simd, &mut self.hopeless[own][1..]);
            return None;
        };
        Some(Squares::only(simd, goal).nearest(simd, open, steps, &mut self.effort)? + SIDE)
    }
}
