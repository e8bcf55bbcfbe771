//! Points in three and in any number of dimensions.

use std::array;
use std::ops::{Index, IndexMut};

use super::Point;

/// A cube of space, or a step between two.
///
/// ```
/// use advent_grid::Point3;
///
/// let probe = Point3::new(1, 2, 3) + Point3::new(0, -4, 1) * 2;
/// assert_eq!(probe, Point3::new(1, -6, 5));
/// assert_eq!(probe.manhattan(Point3::ORIGIN), 12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3 {
    /// Grows to the right.
    pub x: i64,
    /// Grows downwards.
    pub y: i64,
    /// Grows into the page.
    pub z: i64,
}

impl Point3 {
    /// Zero on every axis.
    pub const ORIGIN: Self = Self::new(0, 0, 0);

    /// The point with these coordinates.
    #[inline]
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Self { x, y, z }
    }

    /// The distance in steps along the axes.
    #[inline]
    pub fn manhattan(self, other: Self) -> u64 {
        PointN::from(self).manhattan(other.into())
    }

    /// The distance in steps that may be diagonal.
    #[inline]
    pub fn chebyshev(self, other: Self) -> u64 {
        PointN::from(self).chebyshev(other.into())
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u128 {
        PointN::from(self).distance_squared(other.into())
    }

    /// The six points that share a face with this one.
    #[inline]
    pub fn neighbours6(self) -> impl Iterator<Item = Self> {
        PointN::from(self).axis_neighbours().map(Self::from)
    }

    /// The 26 points that share a face, an edge or a corner with this one.
    #[inline]
    pub fn neighbours26(self) -> impl Iterator<Item = Self> {
        PointN::from(self).neighbours().map(Self::from)
    }
}

/// A cell of `N`-dimensional space, or a step between two. The axes begin `x`, `y`, `z`.
///
/// ```
/// use advent_grid::{Point, PointN};
///
/// let cell = PointN::<4>::in_plane(Point::new(2, -3));
/// assert_eq!(cell, PointN([2, -3, 0, 0]));
/// assert_eq!(cell.neighbours().count(), 80);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PointN<const N: usize>(pub [i64; N]);

impl<const N: usize> PointN<N> {
    /// Zero on every axis.
    pub const ORIGIN: Self = Self([0; N]);

    /// The point with the `x` and `y` of `point`, and zero on every further axis.
    #[inline]
    pub const fn in_plane(point: Point) -> Self {
        const { assert!(N >= 2, "a plane needs two dimensions") };
        let mut coordinates = [0; N];
        (coordinates[0], coordinates[1]) = (point.x, point.y);
        Self(coordinates)
    }

    /// The distance in steps along the axes.
    #[inline]
    pub fn manhattan(self, other: Self) -> u64 {
        self.gaps(other).sum()
    }

    /// The distance in steps that may be diagonal.
    #[inline]
    pub fn chebyshev(self, other: Self) -> u64 {
        self.gaps(other).fold(0, u64::max)
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u128 {
        self.gaps(other).map(|gap| u128::from(gap).pow(2)).sum()
    }

    /// The 2`N` points one step away along an axis.
    #[inline]
    pub fn axis_neighbours(self) -> impl Iterator<Item = Self> + Clone {
        (0..2 * N).map(move |side| {
            let mut neighbour = self;
            neighbour[side / 2] += if side % 2 == 0 { -1 } else { 1 };
            neighbour
        })
    }

    /// The 3<sup>`N`</sup> − 1 points that touch this one, if only at a corner.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        let block = const { 3_i64.pow(N as u32) };
        // Each digit in base 3 is a step along one axis, and the middle number is no step at all.
        (0..block).filter(move |&digits| digits != block / 2).map(move |mut digits| {
            Self(array::from_fn(|axis| {
                let step = digits % 3 - 1;
                digits /= 3;
                self[axis] + step
            }))
        })
    }

    #[inline]
    fn gaps(self, other: Self) -> impl Iterator<Item = u64> {
        (0..N).map(move |axis| self[axis].abs_diff(other[axis]))
    }
}

impl<const N: usize> Default for PointN<N> {
    fn default() -> Self {
        Self::ORIGIN
    }
}

impl<const N: usize> Index<usize> for PointN<N> {
    type Output = i64;
    #[inline]
    fn index(&self, axis: usize) -> &i64 {
        &self.0[axis]
    }
}

impl<const N: usize> IndexMut<usize> for PointN<N> {
    #[inline]
    fn index_mut(&mut self, axis: usize) -> &mut i64 {
        &mut self.0[axis]
    }
}

impl From<Point> for PointN<2> {
    #[inline]
    fn from(Point { x, y }: Point) -> Self {
        Self([x, y])
    }
}

impl From<PointN<2>> for Point {
    #[inline]
    fn from(PointN([x, y]): PointN<2>) -> Self {
        Self { x, y }
    }
}

impl From<Point3> for PointN<3> {
    #[inline]
    fn from(Point3 { x, y, z }: Point3) -> Self {
        Self([x, y, z])
    }
}

impl From<PointN<3>> for Point3 {
    #[inline]
    fn from(PointN([x, y, z]): PointN<3>) -> Self {
        Self { x, y, z }
    }
}
