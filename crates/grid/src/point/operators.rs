//! Arithmetic on points, one axis at a time.

use std::array;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Rem, Sub, SubAssign};

use advent_algo::cycle::Shift;

use super::{Point, Point3, PointN};

impl Point {
    #[inline]
    fn zip(self, other: Self, join: impl Fn(i64, i64) -> i64) -> Self {
        Self::new(join(self.x, other.x), join(self.y, other.y))
    }
}

impl Point3 {
    #[inline]
    fn zip(self, other: Self, join: impl Fn(i64, i64) -> i64) -> Self {
        Self::new(join(self.x, other.x), join(self.y, other.y), join(self.z, other.z))
    }
}

impl<const N: usize> PointN<N> {
    #[inline]
    fn zip(self, other: Self, join: impl Fn(i64, i64) -> i64) -> Self {
        Self(array::from_fn(|axis| join(self.0[axis], other.0[axis])))
    }
}

macro_rules! operators {
    ($point:ty $(, $dimensions:ident)?) => {
        impl<$(const $dimensions: usize)?> Add for $point {
            type Output = Self;
            #[inline]
            fn add(self, step: Self) -> Self {
                self.zip(step, |a, b| a + b)
            }
        }

        impl<$(const $dimensions: usize)?> Sub for $point {
            type Output = Self;
            #[inline]
            fn sub(self, step: Self) -> Self {
                self.zip(step, |a, b| a - b)
            }
        }

        impl<$(const $dimensions: usize)?> Mul<i64> for $point {
            type Output = Self;
            #[inline]
            fn mul(self, times: i64) -> Self {
                self.zip(self, |a, _| a * times)
            }
        }

        /// Rounds down, so that it gives the tile that a point is in when a map repeats.
        impl<$(const $dimensions: usize)?> Div for $point {
            type Output = Self;
            #[inline]
            fn div(self, size: Self) -> Self {
                self.zip(size, i64::div_euclid)
            }
        }

        /// Never negative, so that it wraps a point onto a map of this size.
        impl<$(const $dimensions: usize)?> Rem for $point {
            type Output = Self;
            #[inline]
            fn rem(self, size: Self) -> Self {
                self.zip(size, i64::rem_euclid)
            }
        }

        /// Rounds down, as `i64::div_euclid` does.
        impl<$(const $dimensions: usize)?> Div<i64> for $point {
            type Output = Self;
            #[inline]
            fn div(self, size: i64) -> Self {
                self.zip(self, |a, _| a.div_euclid(size))
            }
        }

        /// Never negative, as with `i64::rem_euclid`.
        impl<$(const $dimensions: usize)?> Rem<i64> for $point {
            type Output = Self;
            #[inline]
            fn rem(self, size: i64) -> Self {
                self.zip(self, |a, _| a.rem_euclid(size))
            }
        }

        impl<$(const $dimensions: usize)?> Neg for $point {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                self.zip(self, |a, _| -a)
            }
        }

        impl<$(const $dimensions: usize)?> AddAssign for $point {
            #[inline]
            fn add_assign(&mut self, step: Self) {
                *self = *self + step;
            }
        }

        impl<$(const $dimensions: usize)?> SubAssign for $point {
            #[inline]
            fn sub_assign(&mut self, step: Self) {
                *self = *self - step;
            }
        }
    };
}

operators!(Point);
operators!(Point3);
operators!(PointN<N>, N);

/// So that `advent_algo::cycle` can follow a pattern that travels over the plane.
impl Shift for Point {
    #[inline]
    fn moved(self, shift: Self, times: i128) -> Option<Self> {
        Some(Self::new(self.x.moved(shift.x, times)?, self.y.moved(shift.y, times)?))
    }
}
