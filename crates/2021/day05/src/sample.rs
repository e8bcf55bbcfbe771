//! Horizontal, vertical and diagonal lines in equal shares, with many on the two long diagonals.

use advent_puzzle::Rng;
use itertools::Itertools;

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
