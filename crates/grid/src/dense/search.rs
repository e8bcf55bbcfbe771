//! Shortest and cheapest ways across a grid.
//!
//! These keep their state in arrays, which beats a general search's hash map. A search whose state
//! is more than a point is a job for `advent_algo::search`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter::successors;

use super::Grid;
use crate::Point;

/// A way across a grid.
///
/// ```
/// use advent_grid::{Grid, Point};
///
/// let tolls = Grid::from_cells(3, vec![0, 9, 1, 1, 1, 1]).unwrap();
/// let (start, goal) = (Point::ORIGIN, Point::new(2, 0));
///
/// let shortest = tolls.shortest_path(start, goal, Point::neighbours4, |_, _| true).unwrap();
/// assert_eq!(shortest.points, [start, Point::new(1, 0), goal]);
///
/// let cheapest = tolls.cheapest_path(start, goal, Point::neighbours4, |_, &toll| Some(toll));
/// assert_eq!(cheapest.unwrap().cost, 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Every point on the way, with both ends.
    pub points: Vec<Point>,
    /// The sum over the steps. In a shortest path each costs 1.
    pub cost: u64,
}

/// In place of the offset that a cell was reached from.
const UNREACHED: usize = usize::MAX;

impl<T> Grid<T> {
    /// The fewest steps from `start` to each point that can be reached. `neighbours` is
    /// [`Point::neighbours4`] or the like, and `can_step` gets the cell left and the cell entered.
    pub fn distances<I: IntoIterator<Item = Point>>(
        &self,
        start: Point,
        neighbours: impl Fn(Point) -> I,
        can_step: impl Fn(&T, &T) -> bool,
    ) -> Grid<Option<u32>> {
        let mut steps = Grid::filled(self.width, self.height, None);
        if let Some(first) = self.offset(start) {
            let (cells, steps) = (self.cells(), steps.cells_mut());
            steps[first] = Some(0);
            self.spread(start, &mut Vec::new(), neighbours, |from, to| {
                let enters = steps[to].is_none() && can_step(&cells[from], &cells[to]);
                if enters {
                    steps[to] = steps[from].map(|so_far| so_far + 1);
                }
                enters
            });
        }
        steps
    }

    /// A path with the fewest steps, if there is any. The closures are as in
    /// [`distances`](Self::distances).
    pub fn shortest_path<I: IntoIterator<Item = Point>>(
        &self,
        start: Point,
        goal: Point,
        neighbours: impl Fn(Point) -> I,
        can_step: impl Fn(&T, &T) -> bool,
    ) -> Option<Path> {
        let (first, last) = (self.offset(start)?, self.offset(goal)?);
        let mut came_from = vec![UNREACHED; self.cells.len()];
        came_from[first] = first;
        let mut queue = VecDeque::from([(start, first)]);
        while came_from[last] == UNREACHED {
            let (point, from) = queue.pop_front()?;
            for neighbour in neighbours(point) {
                if let Some(to) = self.offset(neighbour)
                    && came_from[to] == UNREACHED
                    && can_step(&self.cells[from], &self.cells[to])
                {
                    came_from[to] = from;
                    queue.push_back((neighbour, to));
                }
            }
        }
        let points = self.trace(&came_from, last);
        Some(Path { cost: points.len() as u64 - 1, points })
    }

    /// A path with the least cost, if there is any. `step_cost` gets the cell left and the cell
    /// entered, and gives `None` for a step that cannot be taken.
    pub fn cheapest_path<I: IntoIterator<Item = Point>>(
        &self,
        start: Point,
        goal: Point,
        neighbours: impl Fn(Point) -> I,
        step_cost: impl Fn(&T, &T) -> Option<u32>,
    ) -> Option<Path> {
        let (first, last) = (self.offset(start)?, self.offset(goal)?);
        let mut came_from = vec![UNREACHED; self.cells.len()];
        let mut best = vec![u64::MAX; self.cells.len()];
        (came_from[first], best[first]) = (first, 0);
        // One number with the cost in its high half is compared without a branch, and a pair is not.
        let mut queue = BinaryHeap::from([Reverse(first as u128)]);
        loop {
            let Reverse(entry) = queue.pop()?;
            let (cost, from) = ((entry >> 64) as u64, entry as usize);
            if from == last {
                return Some(Path { points: self.trace(&came_from, last), cost });
            }
            if cost > best[from] {
                continue;
            }
            for neighbour in neighbours(self.point_at(from)) {
                if let Some(to) = self.offset(neighbour)
                    && let Some(step) = step_cost(&self.cells[from], &self.cells[to])
                    && cost + u64::from(step) < best[to]
                {
                    (came_from[to], best[to]) = (from, cost + u64::from(step));
                    queue.push(Reverse(u128::from(best[to]) << 64 | to as u128));
                }
            }
        }
    }

    /// The points from the start, which came from itself, to the offset `last`.
    fn trace(&self, came_from: &[usize], last: usize) -> Vec<Point> {
        let back = successors(Some(last), |&to| Some(came_from[to]).filter(|&from| from != to));
        let mut points: Vec<_> = back.map(|offset| self.point_at(offset)).collect();
        points.reverse();
        points
    }
}
