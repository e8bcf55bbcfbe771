//! Exchanges, with a spin or a partner move after each.

use advent_puzzle::Rng;
use itertools::Itertools;

const MOVES: usize = 10_000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let dance_move = |index: usize| {
        let one = rng.u8(..16);
        let other = (one + rng.u8(1..16)) % 16;
        if index.is_multiple_of(2) {
            format!("x{one}/{other}")
        } else if rng.bool() {
            format!("s{}", rng.u8(1..16))
        } else {
            format!("p{}/{}", char::from(b'a' + one), char::from(b'a' + other))
        }
    };
    (0..MOVES * scale).map(dance_move).join(",")
}
