//! Horizontal, vertical and diagonal lines in equal shares, with many on the two long diagonals.

use advent_grid::Point;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const LINES: usize = 500;
const MARGIN: i64 = 10;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let far = (1000.0 * (scale as f64).sqrt()) as i64 - MARGIN;
    let mut line = || loop {
        let [x1, y1, x2, y2] = [(); 4].map(|()| rng.i64(MARGIN..=far));
        let mirrored = |x: i64| far + MARGIN - x;
        let (y1, x2, y2) = match rng.u8(..16) {
            0..5 => (y1, x2, y1),
            5..10 => (y1, x1, y2),
            10 => (x1, x2, x2),
            11 => (mirrored(x1), x2, mirrored(x2)),
            12..14 => (y1, x2, y1 + x2 - x1),
            _ => (y1, x2, y1 - x2 + x1),
        };
        if (MARGIN..=far).contains(&y2) && (x1, y1) != (x2, y2) {
            break format!("{x1},{y1} -> {x2},{y2}");
        }
    };
    (0..LINES * scale).map(|_| line()).join("\n")
}

/// Lines that crowd a floor of five by five points.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(3..=7);
    let mut line = || loop {
        let [from, to] = [(); 2].map(|()| Point::new(rng.i64(1..=5), rng.i64(1..=5)));
        if from != to && from + (to - from).signum() * from.chebyshev(to) as i64 == to {
            break format!("{},{} -> {},{}", from.x, from.y, to.x, to.y);
        }
    };
    (0..count).map(|_| line()).join("\n")
}

/// Whether every line is longer than a point.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|floor| floor.lines.iter().all(|line| line.from != line.to))
}
