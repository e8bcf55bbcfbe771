//! Hexagons on a page: offset and doubled coordinates, and pixels.

use super::Hex;
use crate::Point;

const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// Which way up the hexagons are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// A corner at the top, so that they lie in rows.
    Pointy,
    /// A side at the top, so that they stand in columns.
    Flat,
}

/// Which lines of a rectangle of hexagons are pushed over by half a hexagon.
///
/// ```
/// use advent_grid::Point;
/// use advent_grid::hex::{Offset, Pointy};
///
/// assert_eq!(Pointy::SouthWest.step().to_offset(Offset::OddRows), Point::new(-1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Offset {
    /// Pointy tops, with odd rows pushed right.
    OddRows,
    /// Pointy tops, with even rows pushed right.
    EvenRows,
    /// Flat tops, with odd columns pushed down.
    OddColumns,
    /// Flat tops, with even columns pushed down.
    EvenColumns,
}

/// Doubled coordinates, which follow the compass and not the page: north-east is `x + 1` and
/// `y + 1`. Pointy east is `x + 2`, and flat north is `y + 2`.
///
/// ```
/// use advent_grid::hex::{Doubled, Orientation, Pointy};
///
/// assert_eq!(Pointy::East.step().to_doubled(Orientation::Pointy), Doubled { x: 2, y: 0 });
/// assert_eq!(Pointy::NorthEast.step().to_doubled(Orientation::Pointy), Doubled { x: 1, y: 1 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Doubled {
    /// Grows to the east.
    pub x: i64,
    /// Grows to the north.
    pub y: i64,
}

impl Offset {
    /// How far the column and row are ahead of `q` and `r`, given either pair.
    const fn lead(self, across: i64, down: i64) -> Point {
        match self {
            Self::OddRows => Point::new(down.div_euclid(2), 0),
            Self::EvenRows => Point::new((down + 1).div_euclid(2), 0),
            Self::OddColumns => Point::new(0, across.div_euclid(2)),
            Self::EvenColumns => Point::new(0, (across + 1).div_euclid(2)),
        }
    }
}

impl Hex {
    /// The column and row in a rectangle of hexagons.
    pub fn to_offset(self, offset: Offset) -> Point {
        Point::new(self.q, self.r) + offset.lead(self.q, self.r)
    }

    /// The hexagon at a column and row of a rectangle.
    pub fn from_offset(point: Point, offset: Offset) -> Self {
        let Point { x, y } = point - offset.lead(point.x, point.y);
        Self::new(x, y)
    }

    /// The doubled coordinates.
    pub const fn to_doubled(self, orientation: Orientation) -> Doubled {
        match orientation {
            Orientation::Pointy => Doubled { x: 2 * self.q + self.r, y: -self.r },
            Orientation::Flat => Doubled { x: self.q, y: -(2 * self.r + self.q) },
        }
    }

    /// The hexagon at doubled coordinates, if their sum is even.
    pub const fn from_doubled(Doubled { x, y }: Doubled, orientation: Orientation) -> Option<Self> {
        let half_sum = (x + y) >> 1;
        match orientation {
            _ if (x + y) % 2 != 0 => None,
            Orientation::Pointy => Some(Self::new(half_sum, -y)),
            Orientation::Flat => Some(Self::new(x, -half_sum)),
        }
    }

    /// The centre in pixels, `[x, y]` with `y` downwards, when a side is `side` pixels long.
    pub fn centre(self, orientation: Orientation, side: f64) -> [f64; 2] {
        let (q, r) = (self.q as f64 * side, self.r as f64 * side);
        match orientation {
            Orientation::Pointy => [ROOT_3 * (q + r / 2.0), 1.5 * r],
            Orientation::Flat => [1.5 * q, ROOT_3 * (r + q / 2.0)],
        }
    }

    /// The hexagon that covers a pixel: the inverse of [`Hex::centre`].
    pub fn at_pixel([x, y]: [f64; 2], orientation: Orientation, side: f64) -> Self {
        let (x, y) = (x / side, y / side);
        match orientation {
            Orientation::Pointy => Self::nearest(x / ROOT_3 - y / 3.0, y / 1.5),
            Orientation::Flat => Self::nearest(x / 1.5, y / ROOT_3 - x / 3.0),
        }
    }
}
