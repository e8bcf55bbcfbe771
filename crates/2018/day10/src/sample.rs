//! Eight letters, ten dots high, run backwards for some ten thousand seconds.

use advent_puzzle::Rng;
use itertools::Itertools;

/// Letters by their rows, with the leftmost of six dots in the highest bit.
const GLYPHS: [(char, [u8; 10]); 8] = [
    ('A', [12, 18, 33, 33, 33, 63, 33, 33, 33, 33]),
    ('B', [62, 33, 33, 33, 62, 33, 33, 33, 33, 62]),
    ('E', [63, 32, 32, 32, 62, 32, 32, 32, 32, 63]),
    ('H', [33, 33, 33, 33, 63, 33, 33, 33, 33, 33]),
    ('L', [32, 32, 32, 32, 32, 32, 32, 32, 32, 63]),
    ('P', [62, 33, 33, 33, 62, 32, 32, 32, 32, 32]),
    ('X', [33, 33, 18, 18, 12, 12, 18, 18, 33, 33]),
    ('Z', [63, 1, 1, 2, 4, 8, 16, 32, 32, 63]),
];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let message: String = (0..8 * scale).map(|_| GLYPHS[rng.usize(..GLYPHS.len())].0).collect();
    let second = rng.i64(10_000..11_000);
    scatter(rng, &message, second)
}

/// Two lights a dot, with opposite velocities, so that the sky is tightest at `second`.
pub fn scatter(rng: &mut Rng, message: &str, second: i64) -> String {
    let glyphs = message.chars().filter_map(|letter| GLYPHS.iter().find(|glyph| glyph.0 == letter));
    let mut lights = Vec::new();
    for (left, (_, rows)) in (150..).step_by(8).zip(glyphs) {
        for ((y, row), column) in (120..).zip(rows).cartesian_product(0..6) {
            let (dx, dy) = (rng.i64(1..=5), rng.i64(1..=5) * if rng.bool() { 1 } else { -1 });
            for (dx, dy) in [(dx, dy), (-dx, -dy)].into_iter().filter(|_| row & 32 >> column != 0) {
                let (x, y) = (left + column - dx * second, y - dy * second);
                lights.push(format!("position=<{x:6}, {y:6}> velocity=<{dx:2}, {dy:2}>"));
            }
        }
    }
    rng.shuffle(&mut lights);
    lights.into_iter().join("\n")
}
