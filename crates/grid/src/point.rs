//! Points in the plane.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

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

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, step: Self) -> Self {
        Self::new(self.x - step.x, self.y - step.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
    }
}
