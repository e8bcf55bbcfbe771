//! Groups that deal the letters out, so that only the badge and the misplaced items are shared.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..100 * scale).map(|_| group(rng)).join("\n")
}

fn group(rng: &mut Rng) -> String {
    let mut letters = ('a'..='z').chain('A'..='Z').collect_vec();
    rng.shuffle(&mut letters);
    let rucksack = |own: &[char]| {
        let size = rng.usize(8..=24);
        let mut halves = [&own[1..9], &own[9..]].map(|kinds| {
            (1..size).map(|_| kinds[rng.usize(..kinds.len())]).chain([own[0]]).collect_vec()
        });
        halves[rng.usize(..2)][0] = letters[0];
        for half in &mut halves {
            rng.shuffle(half);
        }
        String::from_iter(halves.concat())
    };
    letters[1..].chunks(17).map(rucksack).join("\n")
}
