//! The feelings of eight guests, and one more guest each time that the scale doubles.

use advent_puzzle::Rng;
use itertools::Itertools;

const GUESTS: [&str; 14] = [
    "Aspen", "Bay", "Clove", "Dill", "Elder", "Fern", "Ginger", "Hazel", "Iris", "Jasmine", "Kale",
    "Lily", "Myrtle", "Nutmeg",
];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let guests = GUESTS.iter().take(8 + scale.ilog2() as usize);
    let feeling = |pair: Vec<_>| {
        let (change, units) = (if rng.bool() { "gain" } else { "lose" }, rng.u8(..100));
        format!(
            "{} would {change} {units} happiness units by sitting next to {}.",
            pair[0], pair[1]
        )
    };
    guests.permutations(2).map(feeling).join("\n")
}
