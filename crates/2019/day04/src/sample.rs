//! A range of about half a million.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let low = rng.u32(100_000..400_000);
    format!("{low}-{}", low + rng.u32(400_000..550_000))
}
