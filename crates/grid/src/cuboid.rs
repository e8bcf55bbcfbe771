//! Boxes in space.

use crate::Point3;

/// A box of whole cubes, square to the axes. It includes both corners, so it is never empty.
///
/// ```
/// use advent_grid::{Cuboid, Point3};
///
/// let block = Cuboid::new(Point3::ORIGIN, Point3::new(3, 3, 3));
/// let bite = Cuboid::new(Point3::new(2, 2, 2), Point3::new(9, 9, 9));
/// assert_eq!(block.intersection(bite).and_then(Cuboid::volume), Some(8));
/// assert_eq!(block.without(bite).map(Cuboid::volume).sum::<Option<u128>>(), Some(64 - 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cuboid {
    min: [i64; 3],
    max: [i64; 3],
}

impl Cuboid {
    /// The box with these two cubes at opposite corners.
    #[inline]
    pub fn new(a: Point3, b: Point3) -> Self {
        Self {
            min: [a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)],
            max: [a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)],
        }
    }

    /// The corner with the lowest coordinates.
    #[inline]
    pub const fn min(self) -> Point3 {
        Point3::new(self.min[0], self.min[1], self.min[2])
    }

    /// The corner with the highest coordinates.
    #[inline]
    pub const fn max(self) -> Point3 {
        Point3::new(self.max[0], self.max[1], self.max[2])
    }

    /// Whether `point` is in the box.
    #[inline]
    pub fn contains(self, point: Point3) -> bool {
        self.intersection(Self::new(point, point)).is_some()
    }

    /// The number of cubes, or `None` if that overflows, which takes a side of over 6 × 10¹².
    #[inline]
    pub fn volume(self) -> Option<u128> {
        let side = |axis: usize| u128::from(self.max[axis].abs_diff(self.min[axis])) + 1;
        side(0).checked_mul(side(1))?.checked_mul(side(2))
    }

    /// The cubes that are in both boxes, if any are.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = std::array::from_fn(|axis| self.min[axis].max(other.min[axis]));
        let max = std::array::from_fn(|axis| self.max[axis].min(other.max[axis]));
        ((min[0] <= max[0]) & (min[1] <= max[1]) & (min[2] <= max[2])).then_some(Self { min, max })
    }

    /// The cubes that are not in `other`, as at most six boxes that do not overlap.
    #[inline]
    pub fn without(self, other: Self) -> impl Iterator<Item = Self> {
        let (mut pieces, mut count) = ([self; 6], 1);
        if let Some(hole) = self.intersection(other) {
            let mut rest = self;
            count = 0;
            for axis in 0..3 {
                // A slab is always written and kept only if it has cubes, which avoids a branch.
                pieces[count] = rest;
                pieces[count].max[axis] = hole.min[axis].wrapping_sub(1);
                count += usize::from(rest.min[axis] < hole.min[axis]);
                pieces[count] = rest;
                pieces[count].min[axis] = hole.max[axis].wrapping_add(1);
                count += usize::from(rest.max[axis] > hole.max[axis]);
                (rest.min[axis], rest.max[axis]) = (hole.min[axis], hole.max[axis]);
            }
        }
        pieces.into_iter().take(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cubes(side: i64) -> impl Iterator<Item = Point3> {
        (0..side.pow(3)).map(move |at| Point3::new(at % side, at / side % side, at / side / side))
    }

    #[test]
    fn every_cube_is_in_the_intersection_or_in_one_piece() {
        let block = Cuboid::new(Point3::new(2, 0, 2), Point3::new(0, 2, 1));
        assert_eq!((block.min(), block.max()), (Point3::new(0, 0, 1), Point3::new(2, 2, 2)));
        assert_eq!(cubes(4).filter(|&cube| block.contains(cube)).count(), 18);
        for other in cubes(3).flat_map(|a| cubes(3).map(move |b| Cuboid::new(a, b))) {
            for cube in cubes(4) {
                let (in_block, in_other) = (block.contains(cube), other.contains(cube));
                let in_both = block.intersection(other).is_some_and(|both| both.contains(cube));
                let pieces = block.without(other).filter(|piece| piece.contains(cube)).count();
                assert_eq!(
                    (in_both, pieces),
                    (in_block && in_other, (in_block && !in_other).into())
                );
            }
        }
    }

    #[test]
    fn the_ends_of_the_range_do_not_overflow() {
        let [low, high] = [i64::MIN, i64::MAX].map(|end| Point3::new(end, end, end));
        let space = Cuboid::new(low, high);
        assert_eq!((space.volume(), space.without(space).count()), (None, 0));
        assert_eq!(space.without(Cuboid::new(Point3::ORIGIN, Point3::ORIGIN)).count(), 6);
        assert_eq!(Cuboid::new(low, Point3 { x: i64::MAX, ..low }).volume(), Some(1 << 64));
    }
}
