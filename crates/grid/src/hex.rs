//! Hexagonal grids, with pointy or flat tops.
//!
//! A [`Hex`] is the same in both [`Orientation`]s; only the names of the directions and the place on
//! the page differ.

mod direction;
mod layout;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

pub use direction::{Flat, Pointy};
pub use layout::{Doubled, Offset, Orientation};
pub use walk::walk;

/// A hexagon in axial coordinates, or a step between two.
///
/// ```
/// use advent_grid::hex::{Hex, Pointy};
///
/// let tile = Pointy::East.step() * 2 + Pointy::NorthEast.step();
/// assert_eq!(tile, Hex::new(3, -1));
/// assert_eq!(tile.distance(Hex::ORIGIN), 3);
/// assert!(Hex::ORIGIN.ring(3).any(|other| other == tile));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    /// Grows to the right.
    pub q: i64,
    /// Grows downwards.
    pub r: i64,
}

/// The steps to the six neighbours, clockwise from pointy east or flat south-east.
const STEPS: [Hex; 6] = [
    Hex::new(1, 0),
    Hex::new(0, 1),
    Hex::new(-1, 1),
    Hex::new(-1, 0),
    Hex::new(0, -1),
    Hex::new(1, -1),
];

impl Hex {
    /// The centre of the grid.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The hexagon at axial `q` and `r`.
    #[inline]
    pub const fn new(q: i64, r: i64) -> Self {
        Self { q, r }
    }

    /// The hexagon at cube coordinates `[q, r, s]`, if they add up to zero.
    pub const fn from_cube([q, r, s]: [i64; 3]) -> Option<Self> {
        if q + r + s == 0 { Some(Self::new(q, r)) } else { None }
    }

    /// The cube coordinates `[q, r, s]`.
    #[inline]
    pub const fn cube(self) -> [i64; 3] {
        [self.q, self.r, -self.q - self.r]
    }

    /// The fewest steps to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u64 {
        let Self { q, r } = self - other;
        q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
    }

    /// The six hexagons around this one, clockwise.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        STEPS.map(|step| self + step)
    }

    /// The hexagons exactly `radius` steps away, clockwise.
    pub fn ring(self, radius: u32) -> impl Iterator<Item = Self> {
        let radius = i64::from(radius);
        let side = move |corner: usize| {
            (0..radius)
                .map(move |along| self + STEPS[corner] * radius + STEPS[(corner + 2) % 6] * along)
        };
        (radius == 0).then_some(self).into_iter().chain((0..6).flat_map(side))
    }

    /// The hexagons at most `radius` steps away, nearest first.
    pub fn range(self, radius: u32) -> impl Iterator<Item = Self> {
        (0..=radius).flat_map(move |radius| self.ring(radius))
    }

    /// The hexagons along the straight line to `end`, with both ends.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (span, steps) = (end - self, self.distance(end));
        (0..=steps).map(move |step| {
            let share = step as f64 / steps.max(1) as f64;
            // The nudge makes a line along an edge keep to one side of it.
            self + Self::nearest(span.q as f64 * share + 1e-6, span.r as f64 * share + 2e-6)
        })
    }

    /// Turned clockwise about the origin by `sixths` of a circle.
    pub fn rotate(self, sixths: i32) -> Self {
        (0..sixths.rem_euclid(6)).fold(self, |hex, _| Self::new(-hex.r, hex.q + hex.r))
    }

    /// Mirrored so that `q` is kept, and `r` and `s` swap.
    pub const fn reflect_q(self) -> Self {
        Self::new(self.q, -self.q - self.r)
    }

    /// Mirrored so that `r` is kept, and `q` and `s` swap.
    pub const fn reflect_r(self) -> Self {
        Self::new(-self.q - self.r, self.r)
    }

    /// Mirrored so that `s` is kept, and `q` and `r` swap.
    pub const fn reflect_s(self) -> Self {
        Self::new(self.r, self.q)
    }

    /// The hexagon that holds a place given in fractional coordinates.
    fn nearest(q: f64, r: f64) -> Self {
        let [(q, q_error), (r, r_error), (s, s_error)] =
            [q, r, -q - r].map(|exact| (exact.round() as i64, (exact.round() - exact).abs()));
        // The coordinate that was rounded furthest gives way, so that the three add up to zero.
        if q_error > r_error && q_error > s_error {
            Self::new(-r - s, r)
        } else if r_error > s_error {
            Self::new(q, -q - s)
        } else {
            Self::new(q, r)
        }
    }
}

impl Add for Hex {
    type Output = Self;
    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.q + step.q, self.r + step.r)
    }
}

impl AddAssign for Hex {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl Sub for Hex {
    type Output = Self;
    #[inline]
    fn sub(self, step: Self) -> Self {
        Self::new(self.q - step.q, self.r - step.r)
    }
}

impl Mul<i64> for Hex {
    type Output = Self;
    #[inline]
    fn mul(self, times: i64) -> Self {
        Self::new(self.q * times, self.r * times)
    }
}

impl Neg for Hex {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.q, -self.r)
    }
}
