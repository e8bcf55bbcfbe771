//! A range of about half a million. As in real inputs, neither end is a password.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{DIGITS, parse};

fn has_a_fall(number: u64) -> bool {
    !number.to_string().as_bytes().is_sorted()
}

/// The range from `low` to `high`, widened until each end has a digit that falls.
fn range(mut low: u64, mut high: u64) -> String {
    while !has_a_fall(low) {
        low -= 1;
    }
    while !has_a_fall(high) {
        high += 1;
    }
    format!("{low}-{high}")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let low = rng.u64(100_000..400_000);
    range(low, low + rng.u64(400_000..550_000))
}

/// A few dozen numbers, around one whose digits never fall.
pub fn small(rng: &mut Rng) -> String {
    let digits = (0..DIGITS).map(|_| rng.u64(1..=8)).sorted();
    let middle = digits.fold(0, |value, digit| 10 * value + digit);
    range(middle - rng.u64(..10), middle + rng.u64(..30))
}

/// Whether both ends have six digits, and it makes no difference whether they are included.
pub fn is_realistic(input: &str) -> bool {
    let is_usual = |&end: &u64| (100_000..1_000_000).contains(&end) && has_a_fall(end);
    parse(input).is_ok_and(|passwords| is_usual(passwords.0.start()) && is_usual(passwords.0.end()))
}
