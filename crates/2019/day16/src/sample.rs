//! 650 digits, with an offset in the last tenth of the long signal.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let offset = rng.u32(5_970_000..5_980_000).to_string();
    offset.chars().chain((7..650).map(|_| rng.digit(10))).collect()
}
