//! Reduced numbers of about nine leaves each.

use advent_puzzle::Rng;

const NUMBERS: usize = 100;
/// Beyond this, part 2 might need more sums than it allows.
const LARGEST_SCALE: usize = 10;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    list(rng, NUMBERS * scale.min(LARGEST_SCALE), [82, 70, 60])
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=3);
    list(rng, count, [60, 50, 50])
}

/// `branching` is the chance in a hundred that an element is a pair, at each depth.
pub fn list(rng: &mut Rng, count: usize, branching: [u8; 3]) -> String {
    (0..count).map(|_| pair(rng, &branching)).collect::<Vec<_>>().join("\n")
}

fn pair(rng: &mut Rng, branching: &[u8]) -> String {
    let mut element = || match branching {
        [chance, deeper @ ..] if rng.u8(..100) < *chance => pair(rng, deeper),
        _ => rng.digit(10).to_string(),
    };
    format!("[{},{}]", element(), element())
}
