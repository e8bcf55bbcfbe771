//! Gives every Life engine the way of stepping that [`World`](crate::World) has.

use std::ops::Deref;

use advent_grid::Point;

use crate::bit_grid::BitGrid;
use crate::{HexWorld, Rule, Space, WorldError};

/// Cells with the rule that they live under. It derefs to the cells.
///
/// [`HexWorld`] and [`Space`] have examples.
#[derive(Clone)]
pub struct Ruled<C> {
    cells: C,
    rule: Rule,
    stuck: Vec<Point>,
    step: fn(&Self, u64) -> Result<C, WorldError>,
}

impl<C> Ruled<C> {
    /// Runs this many generations. After an error the cells are those of an earlier generation.
    pub fn advance(&mut self, steps: u64) -> Result<(), WorldError> {
        if steps > 0 {
            self.cells = (self.step)(self, steps)?;
        }
        Ok(())
    }
}

impl<C> Deref for Ruled<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.cells
    }
}

impl HexWorld {
    /// These cells, ready to [`advance`](Ruled::advance) under `rule`.
    pub fn under(self, rule: Rule) -> Ruled<Self> {
        Ruled { cells: self, rule, stuck: Vec::new(), step: |it, steps| it.evolve(it.rule, steps) }
    }
}

impl<const N: usize> Space<N> {
    /// These cells, ready to [`advance`](Ruled::advance) under `rule`.
    pub fn under(self, rule: Rule) -> Ruled<Self> {
        let step = |it: &Ruled<Self>, steps| Ok(it.evolve(it.rule, steps));
        Ruled { cells: self, rule, stuck: Vec::new(), step }
    }
}

impl BitGrid {
    /// These cells, ready to [`advance`](Ruled::advance) under Conway's Life, with the `stuck` cells
    /// on throughout.
    ///
    /// # Panics
    /// If a stuck cell is outside the grid.
    pub fn under_life(self, stuck: &[Point]) -> Ruled<Self> {
        let step = |it: &Ruled<Self>, steps| Ok(it.after_life(steps, &it.stuck));
        Ruled { cells: self.after_life(0, stuck), rule: Rule::LIFE, stuck: stuck.into(), step }
    }
}
