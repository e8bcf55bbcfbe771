//! Groups of all sizes, each a tree of pipes with one program piped to itself.

use std::collections::BTreeSet;

use advent_puzzle::Rng;
use itertools::Itertools;

const PROGRAMS: usize = 2000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut ids: Vec<_> = (0..PROGRAMS * scale.max(1)).collect();
    rng.shuffle(&mut ids[1..]);
    let mut pipes = vec![BTreeSet::new(); ids.len()];
    let (mut first, least_size) = (0, rng.usize(100..400));
    for (index, &id) in ids.iter().enumerate() {
        if index > least_size && rng.u8(..9) == 0 {
            first = index;
        }
        let other = ids[rng.usize(first..index.max(first + 1))];
        pipes[id].insert(other);
        pipes[other].insert(id);
    }
    let line =
        |(id, others): (usize, &BTreeSet<_>)| format!("{id} <-> {}", others.iter().join(", "));
    pipes.iter().enumerate().map(line).join("\n")
}
