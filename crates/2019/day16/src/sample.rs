//! 650 digits, with an offset in the last tenth of the long signal.

use advent_puzzle::Rng;

use crate::{MESSAGE, REPEATS, parse};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let offset = rng.u32(5_970_000..5_980_000).to_string();
    offset.chars().chain((7..650).map(|_| rng.digit(10))).collect()
}

/// The offset is near the end, so that part 2 is quick in any language.
pub fn small(rng: &mut Rng) -> String {
    let digits = rng.usize(11..=20);
    let offset = digits * REPEATS - rng.usize(MESSAGE..2000);
    format!("{offset:07}").chars().chain((7..digits).map(|_| rng.digit(10))).collect()
}

/// Whether the offset is in the second half of the long signal.
pub fn is_realistic(input: &str) -> bool {
    let message = parse(input).and_then(|signal| signal.offset_and_length());
    message.is_ok_and(|(offset, length)| offset >= length / 2)
}
