//! A fast two-state world of any size.
//!
//! The world is cut into tiles of up to 56 by 56 cells, one bit each, and only tiles with life in
//! or near them exist. A tile and a margin of four cells from its neighbours fill a frame of 64
//! words, which holds all that is needed to run the tile for a burst of four generations.
//!
//! If a burst changes nothing in a tile's frame, the next burst would change nothing in the tile,
//! so it sleeps until a change nearby wakes it. Still lifes and blinkers therefore cost no time.

mod axis;
mod kernel;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::Range;
use std::{fmt, iter};

use advent_grid::Point;

use self::kernel::{Frame, Logic, MARGIN, Reach};
use self::tiles::{MOST_TILES, Tiles};
use crate::Automaton;

/// The largest coordinate of a starting cell. Life spreads by a cell a step at most, so no run that
/// ever ends can take it from here to an overflow.
const FURTHEST: i64 = 1 << 60;

/// Why a [`World`] cannot be made or go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorldError {
    /// This cell is off the world's grid, or has a coordinate beyond ±2⁶⁰.
    Outside(Point),
    /// Life has spread over more than 262,144 tiles of 56 by 56 cells.
    TooLarge,
}

impl fmt::Display for WorldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside(Point { x, y }) => write!(f, "the cell at {x},{y} is outside the world"),
            Self::TooLarge => write!(
                f,
                "the pattern outgrows the memory limit of {MOST_TILES} tiles of 56 by 56 cells \
                 (about 300 MiB)"
            ),
        }
    }
}

impl std::error::Error for WorldError {}

/// Live cells under an [`Automaton`]. Memory goes with the area that is alive, and time with the
/// area that is changing, however far apart its parts are.
///
/// ```
/// use advent_automata::{Automaton, World};
/// use advent_grid::Point;
///
/// let r_pentomino = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)].map(|(x, y)| Point::new(x, y));
/// let mut world = World::new(Automaton::LIFE, r_pentomino)?;
/// world.advance(1103)?;
/// assert_eq!(world.population(), 116);
/// # Ok::<(), advent_automata::WorldError>(())
/// ```
///
/// Under a rule that gives birth with no neighbours, empty space is alive: always if a surrounded
/// cell survives, and otherwise in odd generations. As in Golly, the world's cells are then those
/// that differ from that background, and beyond a bounded world's edges there is background.
#[derive(Clone)]
pub struct World {
    automaton: Automaton,
    logic: Logic,
    tiles: Tiles,
    is_odd: bool,
    /// The length and phase of the last burst. Sleep is safe only through another like it.
    last_burst: Option<(usize, bool)>,
    /// The awake tiles' next cells, held back until all have read their neighbours.
    pending: Vec<Frame>,
    changes: Vec<Reach>,
}

impl World {
    /// A world in which these cells are alive.
    pub fn new(
        automaton: Automaton,
        cells: impl IntoIterator<Item = Point>,
    ) -> Result<Self, WorldError> {
        let mut world = Self::empty(automaton, false);
        cells.into_iter().try_for_each(|cell| world.paint(cell, 1))?;
        Ok(world)
    }

    pub(crate) fn empty(automaton: Automaton, is_odd: bool) -> Self {
        Self {
            automaton,
            logic: Logic::new(automaton),
            tiles: Tiles::new(automaton.topology),
            is_odd,
            last_burst: None,
            pending: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Brings a cell to life for each bit, with the lowest at `start` and the rest to its right.
    pub(crate) fn paint(&mut self, start: Point, bits: u64) -> Result<(), WorldError> {
        self.last_burst = None;
        self.tiles.paint(start, bits)
    }

    /// Brings to life a run of `length` cells from `start` to the right.
    pub(crate) fn fill(&mut self, start: Point, length: i64) -> Result<(), WorldError> {
        (0..length).step_by(64).try_for_each(|done| {
            self.paint(start + Point::new(done, 0), u64::MAX >> (64 - (length - done).min(64)))
        })
    }

    /// What this world obeys.
    pub fn automaton(&self) -> Automaton {
        self.automaton
    }

    /// Whether the background is in the living half of its flash.
    pub(crate) fn is_mid_flash(&self) -> bool {
        self.is_odd && self.automaton.flashes()
    }

    /// Runs `steps` generations. One long call is several times faster than many of one step.
    /// After an error the world is at some generation on the way.
    pub fn advance(&mut self, mut steps: u64) -> Result<(), WorldError> {
        let longest = self.tiles.longest_burst();
        while steps > 0 {
            let length = steps.min(longest as u64) as usize;
            let burst = (length, self.is_mid_flash());
            if self.last_burst.take() != Some(burst) {
                self.tiles.wake_all()?;
            }
            let is_asleep = self.tiles.awake().is_empty();
            let run = if is_asleep { steps - steps % length as u64 } else { length as u64 };
            let first = usize::from(self.is_odd);
            self.is_odd ^= run % 2 == 1;
            self.run_burst(first..first + length)?;
            self.last_burst = Some(burst);
            steps -= run;
        }
        Ok(())
    }

    fn run_burst(&mut self, generations: Range<usize>) -> Result<(), WorldError> {
        let awake = self.tiles.awake().len();
        if self.pending.len() < awake {
            self.pending.resize(awake, Frame::EMPTY);
        }
        self.changes.clear();
        kernel::run(
            &mut self.tiles,
            &self.logic,
            generations,
            &mut self.pending,
            &mut self.changes,
        );
        self.tiles.wake_around(&self.changes)
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.tiles.population()
    }

    /// The live cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.runs().flat_map(|(start, length)| (0..length).map(move |x| start + Point::new(x, 0)))
    }

    /// The start and length of runs of live cells, in reading order. Runs break at tiles' edges.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (Point, i64)> {
        self.tiles.words().flat_map(|(start, word)| {
            let mut rest = word >> MARGIN;
            iter::from_fn(move || {
                let offset = (rest != 0).then(|| rest.trailing_zeros())?;
                let length = (rest >> offset).trailing_ones();
                rest &= u64::MAX << (offset + length);
                Some((start + Point::new(offset.into(), 0), length.into()))
            })
        })
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("automaton", &self.automaton)
            .field("population", &self.population())
            .finish_non_exhaustive()
    }
}
