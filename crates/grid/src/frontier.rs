//! A breadth-first search that is taken one step at a time.

use crate::Point;

/// The edge of a breadth-first search: the points that are reached and not yet gone on from.
///
/// The caller remembers what has been reached, usually in a grid, which is why this is faster than
/// a search with a hash map.
///
/// ```
/// use advent_grid::{Frontier, Grid, Point};
///
/// let mut is_wet = Grid::from_fn(5, 5, |point| point == Point::ORIGIN);
/// let mut flood = Frontier::new([Point::ORIGIN]);
/// let mut soak = |_, to| is_wet.get_mut(to).is_some_and(|wet| !std::mem::replace(wet, true));
/// flood.advance(Point::neighbours4, &mut soak);
/// flood.advance(Point::neighbours4, &mut soak);
/// assert_eq!(flood.points().len(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Frontier {
    points: Vec<Point>,
}

impl Frontier {
    /// A search that has reached only its `starts`.
    pub fn new(starts: impl IntoIterator<Item = Point>) -> Self {
        Self { points: Vec::from_iter(starts) }
    }

    /// The points that the last step reached. The search is over when there are none.
    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Takes one step from each of the [`points`](Self::points). `enter` gets the point left and a
    /// neighbour, and says whether that is newly reached.
    #[inline]
    pub fn advance<I: IntoIterator<Item = Point>>(
        &mut self,
        neighbours: impl Fn(Point) -> I,
        mut enter: impl FnMut(Point, Point) -> bool,
    ) {
        let old = self.points.len();
        for index in 0..old {
            let from = self.points[index];
            self.points.extend(neighbours(from).into_iter().filter(|&to| enter(from, to)));
        }
        self.points.drain(..old);
    }
}
