//! What a two-state world in the plane obeys: a rule, a lattice and a topology.

use advent_grid::Point;

use crate::Rule;

/// Which cells are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lattice {
    /// Squares that share a side or a corner (Moore).
    Eight,
    /// Squares that share a side (von Neumann).
    Four,
    /// Hexes, as the eight without north-east and south-west. The hex with axial coordinates `q`
    /// and `r` is the point with `x = q + r` and `y = r`.
    Six,
}

impl Lattice {
    /// The neighbours of `point`, clockwise from above.
    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        let is_neighbour = move |step: &Point| match self {
            Self::Eight => true,
            Self::Four => step.x == 0 || step.y == 0,
            Self::Six => step.x != -step.y,
        };
        Point::ORIGIN.neighbours8().into_iter().filter(is_neighbour).map(move |step| point + step)
    }

    /// How many neighbours a cell has.
    pub(crate) const fn degree(self) -> usize {
        match self {
            Self::Eight => 8,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// Where a world ends. One with a size has [`Point::ORIGIN`] at its top left, and a width or height
/// of 0 makes it endless that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// The whole plane.
    Unbounded,
    /// A rectangle outside which nothing lives.
    Bounded {
        /// The number of columns.
        width: u32,
        /// The number of rows.
        height: u32,
    },
    /// A rectangle whose opposite edges are joined.
    Torus {
        /// The number of columns.
        width: u32,
        /// The number of rows.
        height: u32,
    },
}

impl Topology {
    /// The width and height, with 0 for endless.
    pub(crate) fn size(self) -> Point {
        match self {
            Self::Unbounded => Point::ORIGIN,
            Self::Bounded { width, height } | Self::Torus { width, height } => {
                Point::new(width.into(), height.into())
            }
        }
    }
}

/// A rule, with the lattice and topology that it runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Automaton {
    /// When cells are born and survive.
    pub rule: Rule,
    /// Which cells are neighbours.
    pub lattice: Lattice,
    /// Where the world ends.
    pub topology: Topology,
}

impl Automaton {
    /// Conway's Game of Life on the whole plane.
    pub const LIFE: Self = Self::unbounded(Rule::LIFE, Lattice::Eight);

    /// A rule on the whole plane.
    pub const fn unbounded(rule: Rule, lattice: Lattice) -> Self {
        Self { rule, lattice, topology: Topology::Unbounded }
    }

    /// Whether empty space comes alive and dies again on alternate generations.
    pub(crate) fn flashes(self) -> bool {
        self.rule.next(false, 0) && !self.rule.next(true, self.lattice.degree())
    }

    /// Whether empty space is alive in an odd or an even generation.
    pub(crate) fn background(self, is_odd: bool) -> bool {
        self.rule.next(false, 0) && (is_odd || !self.flashes())
    }
}
