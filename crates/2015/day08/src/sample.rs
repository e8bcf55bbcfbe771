//! Letters, with an escape now and then.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let piece = |rng: &mut Rng| match rng.u8(..30) {
        0 => "\\\\".to_owned(),
        1 => "\\\"".to_owned(),
        2 => format!("\\x{:02x}", rng.u8(..)),
        _ => rng.lowercase().to_string(),
    };
    let string = |_| format!("\"{}\"", (0..rng.u8(..32)).map(|_| piece(rng)).join(""));
    (0..300 * scale).map(string).join("\n")
}
