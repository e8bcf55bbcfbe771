//! A hundred techniques, with a deal at every second one.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let technique = |index| match (index % 2, rng.u8(..5)) {
        (0, _) => format!("deal with increment {}", rng.u8(2..76)),
        (_, 0) => "deal into new stack".into(),
        _ => format!("cut {}", rng.i32(-9999..10_000)),
    };
    (0..100 * scale).map(technique).join("\n")
}
