//! Random feelings of each guest about each other.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1, part2};

const GUESTS: [&str; 14] = [
    "Aspen", "Bay", "Clove", "Dill", "Elder", "Fern", "Ginger", "Hazel", "Iris", "Jasmine", "Kale",
    "Lily", "Myrtle", "Nutmeg",
];

fn party(rng: &mut Rng, guests: usize, strongest: u8) -> String {
    let feeling = |pair: Vec<_>| {
        let (change, units) = (if rng.bool() { "gain" } else { "lose" }, rng.u8(..=strongest));
        format!(
            "{} would {change} {units} happiness units by sitting next to {}.",
            pair[0], pair[1]
        )
    };
    GUESTS.iter().take(guests).permutations(2).map(feeling).join("\n")
}

/// Eight guests, and one more each time that the scale doubles.
pub fn generate(rng: &mut Rng, scale: usize) -> String {
    party(rng, 8 + scale.ilog2() as usize, 99)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let guests = rng.usize(3..=4);
        let input = party(rng, guests, 9);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether each guest has two different neighbours, and the best seatings are a gain.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|party| {
        party.guests >= 3
            && [part1, part2].iter().all(|part| part(&party).is_ok_and(|best| best > 0))
    })
}
