//! An even number of digits from 1 to 9.

use advent_puzzle::Rng;

/// As in real inputs, the last digit is the same as the first.
pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let length = 2 * rng.usize(1000..1100) * scale;
    let mut digits: Vec<char> = (1..length).map(|_| rng.char('1'..='9')).collect();
    digits.push(digits[0]);
    digits.into_iter().collect()
}

pub fn small(rng: &mut Rng) -> String {
    let lowest = rng.u8(1..=7);
    (0..2 * rng.u8(2..=5)).map(|_| char::from(b'0' + lowest + rng.u8(..3))).collect()
}

pub fn is_realistic(input: &str) -> bool {
    input.trim_end().len().is_multiple_of(2)
}
