//! A droid in the middle of a maze that is kept as a table.

use advent_grid::{Grid, Point};
use advent_machines::intcode::assembler::{assemble, data};
use advent_puzzle::Rng;

/// A program for a walled map of `#` and `.`, with the oxygen system at `O`.
pub fn droid(map: &Grid<u8>, start: Point) -> String {
    let width = map.width() as i64;
    let replies = map.cells().iter().map(|&tile| u8::from(tile != b'#') + u8::from(tile == b'O'));
    let source = format!(
        "mov {} $here
         again: in $way; load steps $way $to; add $to $here $to; load map $to $reply; out $reply
             jz $reply again; mov $to $here; jmp again
         steps: data 0 -{width} {width} -1 1; map: {}",
        start.y * width + start.x,
        data(replies)
    );
    assemble(&source).expect("the source is sound")
}

/// A maze that is `rooms` crossings wide, with the oxygen system in one of the `first` columns.
fn maze(rng: &mut Rng, rooms: usize, first: i64) -> String {
    let middle = 2 * (rooms as i64 / 2) + 1;
    let maze = Grid::maze(rooms, rooms, |ways| rng.usize(..ways));
    let tile = |at| if maze.get(at - Point::new(1, 1)) == Some(&true) { b'.' } else { b'#' };
    let mut map = Grid::from_fn(2 * rooms + 1, 2 * rooms + 1, tile);
    map[Point::new(2 * rng.i64(0..first) + 1, 2 * rng.i64(0..rooms as i64) + 1)] = b'O';
    droid(&map, Point::new(middle, middle))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let half = (100 * scale).isqrt();
    maze(rng, 2 * half, half as i64 / 2)
}

pub fn small(rng: &mut Rng) -> String {
    maze(rng, 3, 1)
}
