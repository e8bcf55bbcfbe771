//! Randomly wired displays that show random digits.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{SEGMENTS, WIRES};

const DISPLAYS: usize = 200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..DISPLAYS * scale).map(|_| small(rng)).join("\n")
}

/// One display.
pub fn small(rng: &mut Rng) -> String {
    let shown = std::array::from_fn(|_| rng.usize(..10));
    display(rng, shown)
}

pub fn display(rng: &mut Rng, shown: [usize; 4]) -> String {
    let mut wires = ('a'..='g').collect_vec();
    let mut all = (0..10).collect_vec();
    rng.shuffle(&mut wires);
    rng.shuffle(&mut all);
    let mut pattern = |&digit: &usize| {
        let segments = (0..WIRES).filter(|segment| SEGMENTS[digit] >> segment & 1 == 1);
        let mut lit = segments.map(|segment| wires[segment]).collect_vec();
        rng.shuffle(&mut lit);
        String::from_iter(lit)
    };
    let all = all.iter().map(&mut pattern).join(" ");
    format!("{all} | {}", shown.iter().map(pattern).join(" "))
}
