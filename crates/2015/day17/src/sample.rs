//! Containers of up to 50 litres, four of which hold 150 between them.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (one, other) = (rng.u8(25..=50), rng.u8(25..=50));
    let mut sizes = vec![one, 75 - one, other, 75 - other];
    sizes.resize_with(20 * scale, || rng.u8(1..=50));
    rng.shuffle(&mut sizes);
    sizes.iter().join("\n")
}
