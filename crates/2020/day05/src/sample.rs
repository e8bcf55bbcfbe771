//! A full plane but for both ends and one seat. It has 1,024 seats at any scale.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{LETTERS, halves};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let ours = rng.usize(500..750);
    let mut ids = (rng.usize(8..100)..rng.usize(800..1000)).filter(|&id| id != ours).collect_vec();
    rng.shuffle(&mut ids);
    ids.into_iter().map(pass).join("\n")
}

fn pass(id: usize) -> String {
    (0..LETTERS).map(|place| char::from(halves(place)[id >> (LETTERS - 1 - place) & 1])).collect()
}
