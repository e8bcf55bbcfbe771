//! Random mazes, for samples.

use super::Grid;
use crate::Point;

impl Grid<bool> {
    /// A maze with exactly one route between any two open cells, which are `true`.
    ///
    /// Its rooms are at even coordinates, and it has no outer wall. `pick(n)` chooses a number
    /// below `n`.
    ///
    /// ```
    /// use advent_grid::{Grid, Point};
    ///
    /// let maze = Grid::maze(4, 3, |choices| choices - 1);
    /// assert_eq!((maze.width(), maze.height()), (7, 5));
    /// // Twelve rooms and eleven doors, all in reach.
    /// let steps = maze.distances(Point::ORIGIN, Point::neighbours4, |_, &is_open| is_open);
    /// assert_eq!(steps.cells().iter().flatten().count(), 23);
    /// ```
    pub fn maze(
        rooms_across: usize,
        rooms_down: usize,
        mut pick: impl FnMut(usize) -> usize,
    ) -> Self {
        let side = |rooms: usize| (2 * rooms).saturating_sub(1);
        let mut open =
            Self::from_fn(side(rooms_across), side(rooms_down), |at| at == Point::ORIGIN);
        let mut trail = vec![Point::ORIGIN];
        while let Some(&room) = trail.last() {
            let mut doors = room.neighbours4().to_vec();
            doors.retain(|&door| open.get(door * 2 - room) == Some(&false));
            if doors.is_empty() {
                trail.pop();
            } else {
                let door = doors[pick(doors.len())];
                (open[door], open[door * 2 - room]) = (true, true);
                trail.push(door * 2 - room);
            }
        }
        open
    }
}
