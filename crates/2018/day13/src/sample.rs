//! Rectangular loops that cross, with carts that are placed again until all but one crash.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{fast, parse};

fn mine(rng: &mut Rng, side: usize, carts: usize) -> String {
    loop {
        let input =
            lay_out(rng, side, carts).lines().filter(|row| !row.trim().is_empty()).join("\n");
        if parse(&input).is_ok_and(|mine| fast::is_over_within(&mine, side * side)) {
            return input;
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    mine(rng, (22_500 * scale.min(20)).isqrt(), 16 * scale.min(20) + 1)
}

pub fn small(rng: &mut Rng) -> String {
    let (side, carts) = (rng.usize(6..=8), 3 + 2 * rng.usize(..2));
    mine(rng, side, carts)
}

pub fn lay_out(rng: &mut Rng, side: usize, carts: usize) -> String {
    let mut map = Grid::filled(side, side, b' ');
    for _ in 0..side * 6 {
        let mut span = || {
            let start = rng.i64(0..side as i64 - 3);
            (start, rng.i64(start + 3..side as i64))
        };
        let ((left, right), (top, bottom)) = (span(), span());
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let across = (left + 1..right).flat_map(|x| [((x, top), b'-'), ((x, bottom), b'-')]);
        let down = (top + 1..bottom).flat_map(|y| [((left, y), b'|'), ((right, y), b'|')]);
        let pieces = corners.into_iter().zip(*b"/\\/\\").chain(across).chain(down);
        let laid = pieces.map(|((x, y), piece)| match (map[Point::new(x, y)], piece) {
            (b' ', _) => Some((Point::new(x, y), piece)),
            (b'-', b'|') | (b'|', b'-') => Some((Point::new(x, y), b'+')),
            _ => None,
        });
        for (point, piece) in laid.collect::<Option<Vec<_>>>().unwrap_or_default() {
            map[point] = piece;
        }
    }
    for point in rng.choose_multiple(map.find_all(|piece| b"-|".contains(piece)), carts) {
        map[point] = if map[point] == b'-' { b"<>" } else { b"^v" }[rng.usize(..2)];
    }
    map.text()
}
