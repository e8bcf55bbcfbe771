//! The ways to turn a cube.

use crate::Point3;

/// One of the 24 turns about the origin that carry the axes onto axes. None is a mirror image.
///
/// ```
/// use advent_grid::{Point3, Rotation};
///
/// let (seen, known) = (Point3::new(1, 2, 3), Point3::new(-2, 1, 3));
/// let turn = Rotation::ALL.into_iter().find(|turn| turn.apply(seen) == known).unwrap();
/// assert_eq!(turn.apply(Point3::new(5, 0, 0)), Point3::new(0, 5, 0));
/// assert_eq!(turn.inverse().apply(known), seen);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rotation {
    /// For each axis of the result, the axis that it comes from.
    sources: [u8; 3],
    signs: [i8; 3],
}

impl Rotation {
    /// No turn at all.
    pub const IDENTITY: Self = Self::ALL[0];

    /// Every rotation, [`Rotation::IDENTITY`] first.
    pub const ALL: [Self; 24] = {
        // Swapping two axes mirrors space, as does negating one, and two mirrors make a turn.
        let orders = [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
        let signs = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]];
        let mut all = [Self { sources: orders[0], signs: signs[0] }; 24];
        let mut index = 0;
        while index < all.len() {
            let (order, [x, y, z]) = (index / 4, signs[index % 4]);
            let signs = [x, y, if order % 2 == 0 { z } else { -z }];
            all[index] = Self { sources: orders[order], signs };
            index += 1;
        }
        all
    };

    /// Where `point` is after the turn.
    #[inline]
    pub fn apply(self, point: Point3) -> Point3 {
        let before = [point.x, point.y, point.z];
        let after =
            |axis: usize| before[usize::from(self.sources[axis])] * i64::from(self.signs[axis]);
        Point3::new(after(0), after(1), after(2))
    }

    /// The turn that undoes this one.
    pub fn inverse(self) -> Self {
        let mut inverse = self;
        for (axis, (source, sign)) in (0..).zip(self.sources.into_iter().zip(self.signs)) {
            inverse.sources[usize::from(source)] = axis;
            inverse.signs[usize::from(source)] = sign;
        }
        inverse
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const SKEW: Point3 = Point3::new(1, 2, 3);

    #[test]
    fn all_differ_and_none_mirrors() {
        assert_eq!(HashSet::from(Rotation::ALL.map(|turn| turn.apply(SKEW))).len(), 24);
        for turn in Rotation::ALL {
            let axes = [Point3::new(1, 0, 0), Point3::new(0, 1, 0), Point3::new(0, 0, 1)];
            let [a, b, c] = axes.map(|axis| turn.apply(axis));
            let cross =
                Point3::new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
            assert_eq!(cross, c);
        }
    }

    #[test]
    fn the_inverse_undoes_a_turn() {
        assert_eq!(Rotation::IDENTITY.apply(SKEW), SKEW);
        for turn in Rotation::ALL {
            assert_eq!(turn.inverse().apply(turn.apply(SKEW)), SKEW);
        }
    }
}
