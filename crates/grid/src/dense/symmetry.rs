//! The eight ways to lay a rectangle down.

use super::Grid;
use crate::Point;

/// A turn or a flip of a rectangle, as seen on the page.
///
/// ```
/// use advent_grid::{Grid, Symmetry};
///
/// let grid = Grid::from_cells(3, "abcdef".chars().collect()).unwrap();
/// assert_eq!(grid.transformed(Symmetry::TurnRight).to_string(), "da\neb\nfc");
/// assert_eq!(grid.symmetries().count(), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    TurnAround,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Left and right change places.
    FlipX,
    /// Top and bottom change places.
    FlipY,
    /// A flip that keeps the top left corner in place.
    Transpose,
    /// A flip that keeps the top right corner of a square in place.
    AntiTranspose,
}

impl Symmetry {
    /// All eight: the turns, then the flips.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::TurnAround,
        Self::TurnLeft,
        Self::FlipX,
        Self::FlipY,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where `point` of a rectangle of this size goes. The top left stays at the origin.
    #[inline]
    pub const fn apply(self, point: Point, width: usize, height: usize) -> Point {
        let Point { x, y } = point;
        let (from_right, from_bottom) = (width as i64 - 1 - x, height as i64 - 1 - y);
        match self {
            Self::Identity => point,
            Self::TurnRight => Point::new(from_bottom, x),
            Self::TurnAround => Point::new(from_right, from_bottom),
            Self::TurnLeft => Point::new(y, from_right),
            Self::FlipX => Point::new(from_right, y),
            Self::FlipY => Point::new(x, from_bottom),
            Self::Transpose => Point::new(y, x),
            Self::AntiTranspose => Point::new(from_bottom, from_right),
        }
    }

    /// The symmetry that undoes this one.
    #[inline]
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            _ => self,
        }
    }

    const fn swaps_axes(self) -> bool {
        matches!(self, Self::TurnRight | Self::TurnLeft | Self::Transpose | Self::AntiTranspose)
    }
}

impl<T: Clone> Grid<T> {
    /// A turned or flipped copy.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let (width, height) = if symmetry.swaps_axes() {
            (self.height, self.width)
        } else {
            (self.width, self.height)
        };
        let back = symmetry.inverse();
        Self::from_fn(width, height, |point| self[back.apply(point, width, height)].clone())
    }

    /// A copy for each of [`Symmetry::ALL`].
    pub fn symmetries(&self) -> impl Iterator<Item = Self> {
        Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry))
    }
}
