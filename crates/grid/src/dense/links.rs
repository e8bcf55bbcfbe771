//! Boils a maze down to the distances between the places that matter.

use super::Grid;
use crate::Point;

const WALL: u32 = u32::MAX;
/// In place of a stop's number.
const PLAIN: u32 = u32::MAX - 1;

impl Grid<bool> {
    /// For each of the `stops`, the others that it reaches over `true` cells without passing a
    /// third, by their places in the list, with the fewest steps up, down, left and right.
    ///
    /// ```
    /// use advent_grid::{Grid, Point};
    ///
    /// let stops = [0, 2, 7].map(|x| Point::new(x, 0));
    /// let links = Grid::filled(9, 1, true).links(&stops);
    /// assert_eq!(links, [vec![(1, 2)], vec![(0, 2), (2, 5)], vec![(1, 5)]]);
    /// ```
    ///
    /// # Panics
    /// If a stop is off the grid.
    pub fn links(&self, stops: &[Point]) -> Vec<Vec<(usize, u32)>> {
        let mut map = self.bordered(false).map(|&is_open| if is_open { PLAIN } else { WALL });
        let width = map.width;
        let around = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];
        let cell_of =
            |stop| self.offset(stop).map(|_| (stop.y as usize + 1) * width + stop.x as usize + 1);
        let stops: Vec<_> =
            stops.iter().map(|&at| cell_of(at).expect("a stop is on the grid")).collect();
        let cells = &mut map.cells[..];
        stops.iter().zip(0..).for_each(|(&cell, stop)| cells[cell] = stop);

        // Dead ends are most of a maze, and several searches would go down each.
        for start in 0..cells.len() {
            let mut cell = start;
            while cells[cell] == PLAIN {
                let (mut exits, mut exit) = (0, cell);
                for next in around(cell) {
                    let is_open = cells[next] != WALL;
                    (exits, exit) = (exits + u32::from(is_open), if is_open { next } else { exit });
                }
                if exits > 1 {
                    break;
                }
                (cells[cell], cell) = (WALL, exit);
            }
        }

        // A cell is new to a search if its mark is lower than the search's, as a wall's never is.
        let mut marks: Vec<_> =
            cells.iter().map(|&cell| if cell == WALL { WALL } else { 0 }).collect();
        let mut queue = Vec::new();
        let search = |(&start, mark): (&usize, u32)| {
            let (mut links, mut head) = (Vec::new(), 0);
            marks[start] = mark;
            queue.clear();
            queue.push((start, 0));
            while let Some(&(cell, steps)) = queue.get(head) {
                head += 1;
                for next in around(cell) {
                    if marks[next] < mark {
                        marks[next] = mark;
                        match cells[next] {
                            PLAIN => queue.push((next, steps + 1)),
                            stop => links.push((stop as usize, steps + 1)),
                        }
                    }
                }
            }
            links
        };
        stops.iter().zip(1..).map(search).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_stops_are_linked_by_the_shortest_path() {
        for seed in 1..60 {
            let mut grid =
                Grid::from_fn(9, 8, |at| (at.x * at.x * 7 + at.y * seed + at.x * at.y) % 5 != 0);
            let stops = [Point::new(seed % 9, 0), Point::new(4, 7)];
            (grid[stops[0]], grid[stops[1]]) = (true, true);
            let path = grid.shortest_path(stops[0], stops[1], Point::neighbours4, |_, &open| open);
            let expected: Vec<_> = path.iter().map(|path| (1, path.cost as u32)).collect();
            assert_eq!(grid.links(&stops)[0], expected);
        }
    }
}
