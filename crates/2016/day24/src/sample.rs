//! A lattice of ducts with about a third of its links blocked, and digits that connect.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::parse;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut side = |halves| 2 * (rng.usize(halves).pow(2) * scale).isqrt() + 1;
    let (width, height) = (side(88..93), side(18..23));
    ducts(rng, width, height, 8)
}

pub fn small(rng: &mut Rng) -> String {
    let (width, digits) = (2 * rng.usize(4..=5) + 1, rng.usize(3..=5));
    ducts(rng, width, 7, digits)
}

/// Whether there are at least two digits, and none is skipped.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|ducts| {
        ducts.stops.len() > 1
            && ducts.stops.iter().zip(b'0'..).all(|(&at, digit)| ducts.map[at] == digit)
    })
}

fn ducts(rng: &mut Rng, width: usize, height: usize, digits: usize) -> String {
    loop {
        let mut map = Grid::from_fn(width, height, |Point { x, y }| {
            let is_edge = x == 0 || y == 0 || x == width as i64 - 1 || y == height as i64 - 1;
            let is_wall = match x % 2 + y % 2 {
                0 => true,
                1 => is_edge || rng.u8(..3) == 0,
                _ => false,
            };
            if is_wall { b'#' } else { b'.' }
        });
        let start = Point::new(rng.i64(..).rem_euclid(width as i64 - 1) | 1, 1);
        let steps = map.distances(start, Point::neighbours4, |_, &tile| tile == b'.');
        let is_crossing = |point: &Point| point.x % 2 == 1 && point.y % 2 == 1;
        let reached: Vec<_> = steps.find_all(Option::is_some).filter(is_crossing).collect();
        if reached.len() > width * height / 8 {
            for (stop, digit) in rng.choose_multiple(reached, digits).into_iter().zip(b'0'..) {
                map[stop] = digit;
            }
            return map.text().trim_end().into();
        }
    }
}
