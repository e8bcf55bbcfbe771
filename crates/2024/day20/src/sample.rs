//! One track that fills the map: it runs round the walls of a maze, and is then cut.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::parse;

fn track(rng: &mut Rng, rooms: usize) -> String {
    let maze = Grid::maze(rooms, rooms, |choices| rng.usize(..choices));
    let side = 4 * rooms - 1;
    // The maze with longer doors is the inside of the loop, and the track is all that touches it.
    let shrunk = |c: i64| (c - 1).div_euclid(4) * 2 + i64::from(c % 4 != 1);
    let is_inside = |at: Point| maze.get(Point::new(shrunk(at.x), shrunk(at.y))) == Some(&true);
    let is_track = |at: Point| !is_inside(at) && at.neighbours8().into_iter().any(is_inside);
    let mut map = Grid::from_fn(side, side, |at| if is_track(at) { b'.' } else { b'#' });
    // The track bends only where both coordinates are even.
    let straights = map.find_all(|&tile| tile == b'.').filter(|at| (at.x + at.y) % 2 == 1);
    let straights: Vec<_> = straights.collect();
    let cut = straights[rng.usize(..straights.len())];
    let along = Point::new(cut.x % 2, cut.y % 2);
    (map[cut - along], map[cut], map[cut + along]) = (b'S', b'#', b'E');
    map.bordered(b'#').text()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    track(rng, (35 * 35 * scale).isqrt())
}

/// The smallest with over 100 steps to save.
pub fn small(rng: &mut Rng) -> String {
    track(rng, 4)
}

/// Whether the track is one line from `S` to `E`, with no forks and no stray pieces.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|track| {
        let squares = track.map.find_all(|&tile| tile != b'#').count() as i32;
        track.race().is_ok_and(|race| race.from_start[track.end] == Some(squares - 1))
    })
}
