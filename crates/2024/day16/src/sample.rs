//! A maze with some walls knocked through, crossed from bottom left to top right.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let rooms = (70 * 70 * scale).isqrt();
    let open = Grid::maze(rooms, rooms, |choices| rng.usize(..choices));
    let mut map = Grid::from_fn(open.width(), open.height(), |at| {
        let is_knocked_through = (at.x + at.y) % 2 == 1 && rng.u8(..9) == 0;
        if open[at] || is_knocked_through { b'.' } else { b'#' }
    });
    let last = map.width() as i64 - 1;
    (map[Point::new(0, last)], map[Point::new(last, 0)]) = (b'S', b'E');
    map.bordered(b'#').text()
}
