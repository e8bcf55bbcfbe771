//! A boss of the usual strength. Samples do not scale, since the shop does not.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    format!("Hit Points: {}\nDamage: {}\nArmor: {}", rng.u8(95..115), rng.u8(7..=9), rng.u8(1..=3))
}
