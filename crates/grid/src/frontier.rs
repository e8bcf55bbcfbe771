//! The breadth-first walk under floods, regions, distances and waves.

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
    /// In the order in which they were reached. The frontier begins at `next`.
    pub(crate) reached: Vec<Point>,
    pub(crate) next: usize,
}

impl Frontier {
    /// A search that has reached only its `starts`.
    pub fn new(starts: impl IntoIterator<Item = Point>) -> Self {
        Self { reached: Vec::from_iter(starts), next: 0 }
    }

    /// The points that the last step reached. The search is over when there are none.
    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.reached[self.next..]
    }

    /// Takes one step from each of the [`points`](Self::points). `enter` gets the point left and a
    /// neighbour, and says whether that is newly reached.
    #[inline]
    pub fn advance<I: IntoIterator<Item = Point>>(
        &mut self,
        neighbours: impl Fn(Point) -> I,
        mut enter: impl FnMut(Point, Point) -> bool,
    ) {
        for _ in 0..self.points().len() {
            self.go_on(&neighbours, &mut enter);
        }
        self.reached.drain(..std::mem::take(&mut self.next));
    }

    /// Goes on from the oldest point, or gives `false` if there is none.
    #[inline(always)]
    pub(crate) fn go_on<I: IntoIterator<Item = Point>>(
        &mut self,
        neighbours: impl Fn(Point) -> I,
        mut enter: impl FnMut(Point, Point) -> bool,
    ) -> bool {
        let Some(&from) = self.reached.get(self.next) else { return false };
        self.next += 1;
        for to in neighbours(from) {
            if enter(from, to) {
                self.reached.push(to);
            }
        }
        true
    }
}
