//! Connected areas of a grid.

use super::Grid;
use crate::Point;

/// A grid divided into connected areas, numbered from 0 in the reading order of their first cells.
///
/// ```
/// use advent_grid::{Grid, Point};
///
/// let garden = Grid::from_cells(3, "aabbab".chars().collect()).unwrap();
/// let plots = garden.regions(Point::neighbours4, |a, b| a == b);
/// assert_eq!(plots.labels.to_string(), "001\n201");
/// assert_eq!(plots.sizes, [3, 2, 1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    /// The region of each cell.
    pub labels: Grid<usize>,
    /// The number of cells in each region.
    pub sizes: Vec<usize>,
}

impl<T> Grid<T> {
    /// The `open` points that can be reached from `start`, nearest first. There are none if `start`
    /// is closed or off the grid. `neighbours` is [`Point::neighbours4`] or the like.
    pub fn flood_fill<I: IntoIterator<Item = Point>>(
        &self,
        start: Point,
        neighbours: impl Fn(Point) -> I,
        open: impl Fn(&T) -> bool,
    ) -> Vec<Point> {
        let mut seen = vec![false; self.cells.len()];
        let mut reached = Vec::new();
        if let Some(first) = self.offset(start).filter(|&first| open(&self.cells[first])) {
            seen[first] = true;
            self.spread(start, &mut reached, neighbours, |_, to| {
                !std::mem::replace(&mut seen[to], true) && open(&self.cells[to])
            });
        }
        reached
    }

    /// Divides the grid into regions. Two neighbours share one if their cells are `joined`, which
    /// must not depend on their order.
    pub fn regions<I: IntoIterator<Item = Point>>(
        &self,
        neighbours: impl Fn(Point) -> I,
        joined: impl Fn(&T, &T) -> bool,
    ) -> Regions {
        const UNLABELLED: usize = usize::MAX;
        let mut labels = Grid::filled(self.width, self.height, UNLABELLED);
        let (mut sizes, mut reached) = (Vec::new(), Vec::new());
        let (cells, region_of) = (self.cells(), labels.cells_mut());
        for (first, start) in self.points().enumerate() {
            if region_of[first] == UNLABELLED {
                region_of[first] = sizes.len();
                self.spread(start, &mut reached, &neighbours, |from, to| {
                    let enters = region_of[to] == UNLABELLED && joined(&cells[from], &cells[to]);
                    if enters {
                        region_of[to] = sizes.len();
                    }
                    enters
                });
                sizes.push(reached.len());
            }
        }
        Regions { labels, sizes }
    }

    /// Lists in `reached`, breadth first, `start` and each point on the grid that `enter(from, to)`
    /// accepts. That gets the cells' offsets, and must refuse a cell the second time.
    #[inline]
    pub(super) fn spread<I: IntoIterator<Item = Point>>(
        &self,
        start: Point,
        reached: &mut Vec<Point>,
        neighbours: impl Fn(Point) -> I,
        mut enter: impl FnMut(usize, usize) -> bool,
    ) {
        reached.clear();
        reached.push(start);
        let mut next = 0;
        while let Some(&point) = reached.get(next)
            && let Some(from) = self.offset(point)
        {
            next += 1;
            for neighbour in neighbours(point) {
                if self.offset(neighbour).is_some_and(|to| enter(from, to)) {
                    reached.push(neighbour);
                }
            }
        }
    }
}
