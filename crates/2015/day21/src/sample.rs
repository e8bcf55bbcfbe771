//! A boss of the usual strength. Samples do not scale, since the shop does not.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    format!("Hit Points: {}\nDamage: {}\nArmor: {}", rng.u8(95..115), rng.u8(7..=9), rng.u8(1..=3))
}

/// Bosses of many more kinds than real ones, so that every rule of the shop comes to matter.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let (hit_points, damage, armour) = (rng.u8(20..=150), rng.u8(4..=12), rng.u8(1..=6));
        let input = format!("Hit Points: {hit_points}\nDamage: {damage}\nArmor: {armour}");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether some outfit wins and some outfit loses.
pub fn is_realistic(input: &str) -> bool {
    crate::parse(input).is_ok_and(|boss| crate::part1(&boss).is_ok() && crate::part2(&boss).is_ok())
}
