//! A full plane but for both ends and one seat. It has 1,024 seats at any scale.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{LETTERS, halves, parse};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let ours = rng.usize(500..750);
    let mut ids = (rng.usize(8..100)..rng.usize(800..1000)).filter(|&id| id != ours).collect_vec();
    rng.shuffle(&mut ids);
    ids.into_iter().map(pass).join("\n")
}

/// A few neighbouring seats, with one missing.
pub fn small(rng: &mut Rng) -> String {
    let ours = rng.usize(16..1000);
    let seats = ours - rng.usize(1..=4)..=ours + rng.usize(1..=4);
    let mut ids = seats.filter(|&id| id != ours).collect_vec();
    rng.shuffle(&mut ids);
    ids.into_iter().map(pass).join("\n")
}

/// Whether no pass is listed twice, and just one seat is free between the first and the last.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|plane| {
        let span = plane.0.iter().positions(|&taken| taken).minmax().into_option();
        input.lines().all_unique()
            && span.is_some_and(|(first, last)| last - first == input.lines().count())
    })
}

fn pass(id: usize) -> String {
    (0..LETTERS).map(|place| char::from(halves(place)[id >> (LETTERS - 1 - place) & 1])).collect()
}
