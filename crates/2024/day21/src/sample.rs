//! Codes of three digits. As in real ones, the far corner 7 never comes next to the `A`.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let codes = std::iter::repeat_with(|| rng.u32(1..1000));
    let codes = codes.filter(|code| code / 100 != 7 && code % 10 != 7);
    codes.take(5 * scale).map(|code| format!("{code:03}A")).join("\n") + "\n"
}

pub fn small(rng: &mut Rng) -> String {
    generate(rng, 1).lines().take(rng.usize(1..=2)).join("\n")
}

/// Whether every code has three digits.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|code| code.len() == 4)
}
