//! Birth and survival rules on an endless floor of hexagons.

#[cfg(test)]
mod tests;
mod window;

use advent_grid::Point;
use advent_grid::hex::Hex;
use rustc_hash::{FxBuildHasher, FxHashSet};

use self::window::Window;
use crate::{Automaton, Lattice, Rule, World, WorldError};

/// The live cells of an unbounded hex grid.
///
/// ```
/// use advent_automata::{HexWorld, Rule};
/// use advent_grid::hex::Hex;
///
/// let pair = HexWorld::by_toggling([Hex::new(0, 0), Hex::new(1, 0)]);
/// let rule = Rule::new().born(&[2]).survives(&[1, 2]);
/// let mut floor = pair.under(rule);
/// floor.advance(1)?;
/// assert_eq!(floor.population(), 4);
/// # Ok::<(), advent_automata::WorldError>(())
/// ```
#[derive(Clone)]
pub struct HexWorld(Cells);

#[derive(Clone)]
enum Cells {
    Listed(FxHashSet<Hex>),
    /// A compact pattern, which is fastest in one box.
    Packed(Window),
    /// A scattered one, which pays only for the places that are alive.
    Tiled(Box<World>),
}

impl HexWorld {
    /// The world whose live cells are those that occur an odd number of times.
    pub fn by_toggling(cells: impl IntoIterator<Item = Hex>) -> Self {
        let cells = cells.into_iter();
        let mut live = FxHashSet::with_capacity_and_hasher(cells.size_hint().0, FxBuildHasher);
        for cell in cells {
            if !live.insert(cell) {
                live.remove(&cell);
            }
        }
        Self(Cells::Listed(live))
    }

    /// The number of live cells.
    pub fn population(&self) -> usize {
        match &self.0 {
            Cells::Listed(live) => live.len(),
            Cells::Packed(window) => window.population(),
            Cells::Tiled(world) => world.population() as usize,
        }
    }

    /// The live cells, in no particular order.
    pub fn cells(&self) -> Vec<Hex> {
        match &self.0 {
            Cells::Listed(live) => live.iter().copied().collect(),
            Cells::Packed(window) => window.cells(),
            Cells::Tiled(world) => world.cells().map(|Point { x, y }| Hex::new(x - y, y)).collect(),
        }
    }

    /// The world after some generations. A dead cell with no live neighbour stays dead, whatever
    /// the rule says.
    pub fn evolve(&self, rule: Rule, generations: u64) -> Result<Self, WorldError> {
        let births: Vec<u8> = (1..=6).filter(|&count| rule.next(false, count.into())).collect();
        let (rule, cells) = (rule.born(&births), self.cells());
        if let Ok(few) = generations.try_into()
            && let Some(window) = Window::evolve(&cells, rule, few)
        {
            return Ok(Self(Cells::Packed(window)));
        }
        let points = cells.into_iter().map(|Hex { q, r }| Point::new(q + r, r));
        let mut world = World::new(Automaton::unbounded(rule, Lattice::Six), points)?;
        world.advance(generations)?;
        Ok(Self(Cells::Tiled(Box::new(world))))
    }
}
