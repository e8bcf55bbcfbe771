//! Cells that charge up, flash, and set off their neighbours.

mod general;
mod packed;
#[cfg(test)]
mod tests;

use std::fmt;

use advent_grid::{Grid, Point};
use advent_kernels::simd::{self, dispatch};

use self::general::General;
use self::packed::Packed;

/// The energy at which a cell flashes.
const FLASH: u8 = 10;

/// A grid of energies from 0 to 9. Each step adds 1 to every cell. A cell above 9 flashes, at most
/// once a step, and adds 1 to its eight neighbours; cells that flashed end the step at 0.
///
/// ```
/// use advent_automata::Cascade;
/// use advent_grid::Grid;
///
/// let mut cascade = Cascade::new(&Grid::from_cells(3, vec![9, 8, 2]).unwrap());
/// cascade.advance(1);
/// assert_eq!((cascade.flashes(), cascade.energies().cells()), (2, &[0, 0, 4][..]));
/// ```
#[derive(Clone, Debug)]
pub struct Cascade {
    energies: Grid<u8>,
    history: History,
}

#[derive(Clone, Copy, Debug, Default)]
struct History {
    steps: u64,
    flashes: u64,
    first_unison: Option<u64>,
}

/// Why there is no step on which every cell flashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoUnison {
    /// The energies repeat with this period, so there never will be one.
    Cycle(u64),
    /// There was none within this many steps.
    Limit(u64),
}

impl fmt::Display for NoUnison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cycle(period) => write!(
                f,
                "they never all flash together: the grid falls into a cycle of {period} steps"
            ),
            Self::Limit(steps) => {
                write!(f, "they do not all flash together within the limit of {steps} steps")
            }
        }
    }
}

impl std::error::Error for NoUnison {}

/// A way to hold the energies while they are stepped.
trait Engine: Clone {
    /// Takes a step, and gives the number of flashes.
    fn step(&mut self) -> u64;
    fn has_same_energies(&self, other: &Self) -> bool;
    fn write_to(&self, energies: &mut Grid<u8>);
}

impl Cascade {
    /// A cascade before its first step. An energy above 9 counts as 9.
    pub fn new(energies: &Grid<u8>) -> Self {
        Self {
            energies: energies.map(|&energy| energy.min(FLASH - 1)),
            history: History::default(),
        }
    }

    /// The energies now.
    pub fn energies(&self) -> &Grid<u8> {
        &self.energies
    }

    /// The number of steps so far.
    pub fn steps(&self) -> u64 {
        self.history.steps
    }

    /// The number of flashes so far.
    pub fn flashes(&self) -> u64 {
        self.history.flashes
    }

    /// Takes some more steps.
    pub fn advance(&mut self, steps: u64) {
        self.run(self.steps() + steps, false);
    }

    /// The first step on which every cell flashes. Unless that has passed, it advances to it, but
    /// not beyond step `limit`.
    pub fn first_unison(&mut self, limit: u64) -> Result<u64, NoUnison> {
        let period = self.run(limit, true);
        self.history.first_unison.ok_or(period.map_or(NoUnison::Limit(limit), NoUnison::Cycle))
    }

    /// The cells that will flash in the next step, wave by wave: each wave is set off by those
    /// before it.
    pub fn next_waves(&self) -> Vec<Vec<Point>> {
        General::new(&self.energies).waves()
    }

    fn run(&mut self, last_step: u64, seek_unison: bool) -> Option<u64> {
        if packed::fits(&self.energies) {
            dispatch!(simd::level(), simd => self.run_on(Packed::new(simd, &self.energies), last_step, seek_unison))
        } else {
            self.run_on(General::new(&self.energies), last_step, seek_unison)
        }
    }

    /// Gives the period if it stopped on finding a cycle.
    #[inline(always)]
    fn run_on(
        &mut self,
        mut engine: impl Engine,
        last_step: u64,
        seek_unison: bool,
    ) -> Option<u64> {
        let (mut history, mut period) = (self.history, None);
        // Brent's method: compare with one earlier state, which is renewed at doubling intervals.
        let (mut earlier, mut earlier_step) = (engine.clone(), history.steps);
        while history.steps < last_step && !(seek_unison && history.first_unison.is_some()) {
            let flashes = engine.step();
            history.steps += 1;
            history.flashes += flashes;
            if flashes == self.energies.cells().len() as u64 {
                history.first_unison.get_or_insert(history.steps);
            }
            if seek_unison && engine.has_same_energies(&earlier) {
                period = Some(history.steps - earlier_step);
                break;
            }
            if seek_unison && history.steps >= 2 * earlier_step {
                (earlier, earlier_step) = (engine.clone(), history.steps);
            }
        }
        engine.write_to(&mut self.energies);
        self.history = history;
        period
    }
}
