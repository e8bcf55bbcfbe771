//! Points in the plane and in more dimensions.

mod operators;
mod space;
#[cfg(test)]
mod tests;

pub use space::{Point3, PointN};

/// A square of the plane, or a step between two.
///
/// ```
/// use advent_grid::Point;
///
/// let knight = Point::new(4, 4) + Point::new(1, -2);
/// assert_eq!(knight.manhattan(Point::ORIGIN), 7);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: i64,
    /// Grows downwards.
    pub y: i64,
}

impl Point {
    /// The top left square of a grid.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point at column `x` and row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The distance in steps along the axes.
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The distance in steps that may be diagonal, as a king moves.
    #[inline]
    pub fn chebyshev(self, other: Self) -> u64 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u128 {
        PointN::from(self).distance_squared(other.into())
    }

    /// The sign of each coordinate: one step, perhaps diagonal, in this step's direction.
    #[inline]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// A quarter turn anticlockwise about the origin, as seen on the page.
    #[inline]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// A quarter turn clockwise about the origin, as seen on the page.
    #[inline]
    pub const fn turn_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The four points that share a side with this one, clockwise from above.
    #[inline]
    pub fn neighbours4(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| self + Self::new(x, y))
    }

    /// The eight points that share a side or a corner with this one, clockwise from above.
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(x, y)| self + Self::new(x, y))
    }
}
