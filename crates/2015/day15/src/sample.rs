//! Four ingredients, each rich in one property and poor in up to two, drawn again until some meal
//! has a positive score. Samples do not scale, since there are four properties.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part2};

fn ingredients(rng: &mut Rng, names: [&str; 4]) -> String {
    loop {
        let ingredient = |(index, name): (usize, _)| {
            let mut qualities = [0; 4];
            qualities[rng.usize(..4)] = rng.i8(-1..=0);
            qualities[rng.usize(..4)] = rng.i8(-3..0);
            qualities[index] = rng.i8(2..=5);
            let ([capacity, durability, flavour, texture], calories) = (qualities, rng.i8(1..=9));
            format!(
                "{name}: capacity {capacity}, durability {durability}, flavor {flavour}, \
                 texture {texture}, calories {calories}"
            )
        };
        let input = names.into_iter().enumerate().map(ingredient).join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    ingredients(rng, ["Ginger", "Treacle", "Oats", "Raisins"])
}

/// A real input is only four lines, so just the names are shorter.
pub fn small(rng: &mut Rng) -> String {
    ingredients(rng, ["Egg", "Fig", "Jam", "Nut"])
}

/// Whether there are four ingredients, and some meal scores.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|all| all.len() == 4 && part2(&all).is_ok_and(|score| score > 0))
}
