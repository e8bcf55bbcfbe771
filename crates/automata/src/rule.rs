//! Birth and survival rules.

/// The numbers of live neighbours with which a dead cell is born and a live one survives.
///
/// ```
/// use advent_automata::Rule;
///
/// const HIGH_LIFE: Rule = Rule::new().born(&[3, 6]).survives(&[2, 3]);
/// assert!(HIGH_LIFE.next(false, 6));
/// assert!(!Rule::LIFE.next(false, 6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule {
    born: u128,
    survives: u128,
}

impl Rule {
    /// Conway's Game of Life.
    pub const LIFE: Self = Self::new().born(&[3]).survives(&[2, 3]);

    /// The rule under which everything dies.
    pub const fn new() -> Self {
        Self { born: 0, survives: 0 }
    }

    /// Sets the counts with which a dead cell comes alive. Each is below 128.
    pub const fn born(self, counts: &[u8]) -> Self {
        Self { born: bit_set(counts), ..self }
    }

    /// Sets the counts with which a live cell stays alive. Each is below 128.
    pub const fn survives(self, counts: &[u8]) -> Self {
        Self { survives: bit_set(counts), ..self }
    }

    /// Whether a cell with this many live neighbours is alive in the next generation.
    #[inline(always)]
    pub const fn next(self, alive: bool, neighbours: usize) -> bool {
        let counts = if alive { self.survives } else { self.born };
        neighbours < 128 && counts >> neighbours & 1 == 1
    }
}

const fn bit_set(mut counts: &[u8]) -> u128 {
    let mut set = 0;
    while let [count, rest @ ..] = counts {
        assert!(*count < 128, "a neighbour count is below 128");
        set |= 1 << *count;
        counts = rest;
    }
    set
}
