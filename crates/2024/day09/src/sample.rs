//! Files of 1 to 9 blocks, with gaps of 0 to 9.

use advent_puzzle::Rng;

fn disk(rng: &mut Rng, files: usize, longest: char) -> String {
    let digit = |index| rng.char(if index % 2 == 0 { '1' } else { '0' }..=longest);
    (0..2 * files - 1).map(digit).collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    disk(rng, 10_000 * scale, '9')
}

pub fn small(rng: &mut Rng) -> String {
    let files = rng.usize(3..=12);
    disk(rng, files, '4')
}

/// Whether the map ends with a file, and no file is empty.
pub fn is_realistic(input: &str) -> bool {
    let digits = input.trim_end();
    digits.len() % 2 == 1 && digits.bytes().step_by(2).all(|length| length != b'0')
}
