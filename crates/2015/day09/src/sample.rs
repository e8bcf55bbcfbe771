//! Every distance between eight places, and one more place each time that the scale doubles.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const PLACES: [&str; 14] = [
    "Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Holly", "Ivy", "Juniper", "Larch",
    "Maple", "Oak", "Pine",
];

fn distances(places: usize, mut distance: impl FnMut() -> u8) -> String {
    let pairs = PLACES.iter().take(places).array_combinations();
    pairs.map(|[from, to]| format!("{from} to {to} = {}", distance())).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    distances(8 + scale.ilog2() as usize, || rng.u8(3..150))
}

pub fn small(rng: &mut Rng) -> String {
    distances(rng.usize(3..=5), || rng.u8(1..=12))
}

/// Whether there are at least three places, and one line for every pair of them.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|map| {
        let pairs = || (0..map.places).array_combinations();
        map.places >= 3
            && pairs().count() == input.lines().count()
            && pairs().all(|[from, to]| map.distance(from, to).is_some())
    })
}
