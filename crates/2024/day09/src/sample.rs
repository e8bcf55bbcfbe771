//! Files of 1 to 9 blocks, with gaps of 0 to 9.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let digit = |index| rng.char(if index % 2 == 0 { '1' } else { '0' }..='9');
    (0..20_000 * scale - 1).map(digit).collect()
}
