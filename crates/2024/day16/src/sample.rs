//! A maze with some walls knocked through, crossed from bottom left to top right.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::parse;

/// About one wall in `rarity` is knocked through.
fn maze(rng: &mut Rng, rooms: usize, rarity: u8) -> String {
    let open = Grid::maze(rooms, rooms, |choices| rng.usize(..choices));
    let mut map = Grid::from_fn(open.width(), open.height(), |at| {
        let is_knocked_through = (at.x + at.y) % 2 == 1 && rng.u8(..rarity) == 0;
        if open[at] || is_knocked_through { b'.' } else { b'#' }
    });
    let last = map.width() as i64 - 1;
    (map[Point::new(0, last)], map[Point::new(last, 0)]) = (b'S', b'E');
    map.bordered(b'#').text()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    maze(rng, (70 * 70 * scale).isqrt(), 9)
}

pub fn small(rng: &mut Rng) -> String {
    let rooms = rng.usize(3..=5);
    maze(rng, rooms, 3)
}

/// Whether the race is from the bottom left corner to the top right.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|maze| {
        let last = maze.tiles.width() as i64 - 2;
        (maze.start, maze.end) == (Point::new(1, last), Point::new(last, 1))
    })
}
