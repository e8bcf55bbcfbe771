//! Every distance between eight places, and one more place each time that the scale doubles.

use advent_puzzle::Rng;
use itertools::Itertools;

const PLACES: [&str; 14] = [
    "Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Holly", "Ivy", "Juniper", "Larch",
    "Maple", "Oak", "Pine",
];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let places = PLACES.iter().take(8 + scale.ilog2() as usize);
    places
        .array_combinations()
        .map(|[from, to]| format!("{from} to {to} = {}", rng.u8(3..150)))
        .join("\n")
}
