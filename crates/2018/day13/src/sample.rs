//! Rectangular loops that cross, with carts that are placed again until all but one crash.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Traffic, parse};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (22_500 * scale.min(20)).isqrt();
    loop {
        let input = lay_out(rng, side, 16 * scale.min(20) + 1);
        let input = input.trim_end().lines().skip_while(|row| row.trim().is_empty()).join("\n");
        let Ok(mine) = parse(&input) else { continue };
        let mut traffic = Traffic::new(&mine);
        while traffic.carts.len() > 1 && traffic.ticks < side * side && traffic.advance().is_ok() {}
        if traffic.carts.len() == 1 {
            return input;
        }
    }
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
