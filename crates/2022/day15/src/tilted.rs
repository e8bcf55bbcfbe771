//! Rectangles whose sides run along the diagonals.

use advent_grid::{Cuboid, Point, Point3};

/// A range of `x + y` and a range of `x - y`, kept as a box one layer thick.
#[derive(Clone, Copy)]
pub struct Tilted(Cuboid);

impl Tilted {
    /// The points within `reach` steps of `centre`.
    pub fn diamond(centre: Point, reach: i64) -> Self {
        let corner = |by| Point3::new(centre.x + centre.y + by, centre.x - centre.y + by, 0);
        Self(Cuboid::new(corner(-reach), corner(reach)))
    }

    pub fn without(self, other: Self) -> impl Iterator<Item = Self> {
        self.0.without(other.0).map(Self)
    }

    /// Its points with both coordinates from 0 to `limit`.
    pub fn points(self, limit: i64) -> impl Iterator<Item = Point> {
        let (low, high) = (self.0.min(), self.0.max());
        // These are the columns in which each lower bound on `y` is within each upper one, so no
        // time goes on empty columns.
        let first = (low.x + low.y + 1).div_euclid(2).max(low.x - limit).max(low.y).max(0);
        let last = (high.x + high.y).div_euclid(2).min(high.y + limit).min(high.x).min(limit);
        (first..=last).flat_map(move |x| {
            let rows = (low.x - x).max(x - high.y).max(0)..=(high.x - x).min(x - low.y).min(limit);
            rows.map(move |y| Point::new(x, y))
        })
    }
}
