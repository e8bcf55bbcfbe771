//! Letters, with an escape now and then.

use advent_puzzle::Rng;
use itertools::Itertools;

/// Three pieces in `rarity` are escapes. Some of the others only look like the end of one.
fn string(rng: &mut Rng, most_pieces: u8, rarity: u8) -> String {
    let piece = |rng: &mut Rng| match rng.u8(..rarity) {
        0 if rng.u8(..8) == 0 => "\\\\xab".to_owned(),
        0 => "\\\\".to_owned(),
        1 => "\\\"".to_owned(),
        2 => format!("\\x{:02x}", rng.u8(..)),
        _ => rng.lowercase().to_string(),
    };
    format!("\"{}\"", (0..rng.u8(..=most_pieces)).map(|_| piece(rng)).join(""))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..300 * scale).map(|_| string(rng, 31, 30)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=3)).map(|_| string(rng, 5, 6)).join("\n")
}
