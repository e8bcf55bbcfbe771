//! The net that real inputs have, with scattered walls.

use advent_puzzle::Rng;
use itertools::Itertools;

/// For each band of faces, how many are missing on the left, and how many there are.
const NET: [(usize, usize); 4] = [(1, 2), (1, 1), (0, 2), (0, 1)];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (side, mut text) = ((2500 * scale.min(100)).isqrt(), String::new());
    for (indent, faces) in NET {
        for _ in 0..side {
            text += &" ".repeat(indent * side);
            text.extend((0..faces * side).map(|_| if rng.u8(..12) == 0 { '#' } else { '.' }));
            text.push('\n');
        }
    }
    text.replace_range(side..=side, ".");
    let mut leg = || format!("{}{}", rng.u8(1..=50), ['L', 'R'][rng.usize(..2)]);
    let legs = (0..2000 * scale.min(40)).map(|_| leg()).join("");
    format!("{text}\n{legs}{}", rng.u8(1..=50))
}
