//! Birth and survival in any number of dimensions.

mod folded;
mod layers;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, PointN};
use rustc_hash::FxHashSet;

use self::folded::Folded;
use crate::{Rule, plain};

/// The generations that a folded world makes room for at a time.
const BATCH: usize = 8;
/// A folded world pays for its whole box, so it is kept only while that is this small...
const SMALL_BOX_BYTES: usize = 8 << 20;
/// ...or has no more than this for each live cell.
const BOX_BYTES_PER_CELL: usize = 1024;

/// An unbounded world of `N` dimensions, in which cells that touch, if only at a corner, are
/// neighbours.
///
/// A dead cell with no live neighbour stays dead, whatever the rule says, so the population is
/// always finite.
///
/// ```
/// use advent_automata::{Rule, Space};
/// use advent_grid::{Grid, PointN};
///
/// let row = Space::<3>::flat(&Grid::filled(3, 1, true));
/// let mut wall = row.under(Rule::LIFE);
/// wall.advance(1).unwrap();
/// assert_eq!(wall.population(), 9);
/// assert!(wall.contains(PointN([1, -1, 1])));
/// ```
#[derive(Clone, Debug)]
pub struct Space<const N: usize>(Cells<N>);

#[derive(Clone, Debug)]
enum Cells<const N: usize> {
    Folded(Folded<N>),
    Scattered(FxHashSet<PointN<N>>),
}

impl<const N: usize> Space<N> {
    /// A world whose live cells are the true ones of `plane`, with zero on every further axis.
    ///
    /// This is far faster to evolve than the same cells collected from an iterator, because such a
    /// world stays symmetric in its further axes and only one of each set of equal planes is kept.
    pub fn flat(plane: &Grid<bool>) -> Self {
        Self(Cells::Folded(Folded::new(plane)))
    }

    /// The world after this many generations.
    ///
    /// Memory follows the population, which is for the caller to keep in check: many rules fill
    /// a box that grows by a cell on every side in each generation.
    pub fn evolve(&self, rule: Rule, generations: u64) -> Self {
        let mut world = self.clone();
        for done in (0..generations).step_by(BATCH) {
            world = world.after_batch(rule, (generations - done).min(BATCH as u64) as usize);
        }
        world
    }

    /// The number of live cells.
    pub fn population(&self) -> usize {
        match &self.0 {
            Cells::Folded(folded) => folded.population(),
            Cells::Scattered(live) => live.len(),
        }
    }

    /// Whether the cell at `point` is alive.
    pub fn contains(&self, point: PointN<N>) -> bool {
        match &self.0 {
            Cells::Folded(folded) => folded.contains(point),
            Cells::Scattered(live) => live.contains(&point),
        }
    }

    /// The live cells, in no set order.
    pub fn cells(&self) -> impl Iterator<Item = PointN<N>> {
        match &self.0 {
            Cells::Folded(folded) => folded.unfold(),
            Cells::Scattered(live) => live.iter().copied().collect(),
        }
        .into_iter()
    }

    fn after_batch(self, rule: Rule, generations: usize) -> Self {
        let mut live = match self.0 {
            Cells::Scattered(live) => live,
            Cells::Folded(folded) => {
                let bytes = folded.bytes_after(generations);
                if bytes <= SMALL_BOX_BYTES || bytes / BOX_BYTES_PER_CELL <= folded.population() {
                    return Self(Cells::Folded(folded.evolve(rule, generations)));
                }
                folded.unfold().into_iter().collect()
            }
        };
        for _ in 0..generations {
            live = plain::step_set(&live, PointN::neighbours, |alive, n| rule.next(alive, n));
        }
        Self(Cells::Scattered(live))
    }
}

/// A world with these cells alive.
impl<const N: usize> FromIterator<PointN<N>> for Space<N> {
    fn from_iter<I: IntoIterator<Item = PointN<N>>>(live: I) -> Self {
        Self(Cells::Scattered(live.into_iter().collect()))
    }
}
