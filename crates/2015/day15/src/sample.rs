//! Four ingredients, each rich in one property and poor in the next. Equal parts make a meal with a
//! positive score. Samples do not scale, since there are four properties.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (one, other) = (rng.i8(-4..=4), rng.i8(-4..=4));
    let mut calories = [5 + one, 5 + other, 5 - one, 5 - other];
    rng.shuffle(&mut calories);
    let ingredient = |(index, name): (usize, _)| {
        let mut properties = [0; 4];
        (properties[index], properties[(index + 1) % 4]) = (rng.i8(3..=5), rng.i8(-2..=0));
        let ([capacity, durability, flavour, texture], calories) = (properties, calories[index]);
        format!(
            "{name}: capacity {capacity}, durability {durability}, flavor {flavour}, \
             texture {texture}, calories {calories}"
        )
    };
    ["Ginger", "Treacle", "Oats", "Raisins"].into_iter().enumerate().map(ingredient).join("\n")
}
