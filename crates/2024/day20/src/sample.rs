//! One track that fills the map: it runs round the walls of a maze, and is then cut.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let rooms = (35 * 35 * scale).isqrt();
    let maze = Grid::maze(rooms, rooms, |choices| rng.usize(..choices));
    let side = 4 * rooms - 1;
    // The maze with longer doors is the inside of the loop, and the track is all that touches it.
    let shrunk = |c: i64| (c - 1).div_euclid(4) * 2 + i64::from(c % 4 != 1);
    let is_inside = |at: Point| maze.get(Point::new(shrunk(at.x), shrunk(at.y))) == Some(&true);
    let is_track = |at: Point| !is_inside(at) && at.neighbours8().into_iter().any(is_inside);
    let mut map = Grid::from_fn(side, side, |at| if is_track(at) { b'.' } else { b'#' });
    map.cells_mut()[..3].copy_from_slice(b"S#E");
    map.bordered(b'#').text()
}
