//! The rectangle around some points.

use crate::Point;

/// A rectangle of one or more squares, with both corners included.
///
/// ```
/// use advent_grid::{Bounds, Point};
///
/// let bounds = Bounds::around([Point::new(2, -1), Point::new(-2, 1)]).unwrap();
/// assert_eq!((bounds.min, bounds.width(), bounds.height()), (Point::new(-2, -1), 5, 3));
/// assert!(bounds.grown(1).contains(Point::new(3, 2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The top left square.
    pub min: Point,
    /// The bottom right square.
    pub max: Point,
}

impl Bounds {
    /// The smallest rectangle that holds `points`, unless there are none.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        Some(points.fold(Self { min: first, max: first }, Self::including))
    }

    /// The smallest rectangle that holds this one and `point`.
    #[inline]
    pub fn including(self, point: Point) -> Self {
        Self {
            min: Point::new(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: Point::new(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// This rectangle with `margin` more squares on every side.
    #[inline]
    pub fn grown(self, margin: u32) -> Self {
        let margin = Point::new(margin.into(), margin.into());
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u64 {
        self.max.x.abs_diff(self.min.x) + 1
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u64 {
        self.max.y.abs_diff(self.min.y) + 1
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Point::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_both_corners_and_no_more() {
        let bounds = Bounds::around([Point::new(1, 5), Point::new(-1, 6)]).unwrap();
        let inside = bounds.grown(2).points().filter(|&point| bounds.contains(point));
        assert!(inside.eq(bounds.points()));
        assert_eq!(bounds.points().count(), 6);
        assert_eq!(Bounds::around([]), None);
    }
}
