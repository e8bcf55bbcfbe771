//! Steps on a few hundred labels, so that each comes up again and again.

use std::fmt::Display;

use advent_puzzle::Rng;
use itertools::Itertools;

const LABELS: usize = 500;
const STEPS: usize = 4000;

/// The first three share a box, and so do the last two.
const NEIGHBOURS: [&str; 5] = ["aq", "pr", "qa", "bg", "bgp"];

fn steps(rng: &mut Rng, labels: &[impl Display], count: usize) -> String {
    let step = |_| {
        let label = &labels[rng.usize(..labels.len())];
        if rng.u8(..5) < 2 { format!("{label}-") } else { format!("{label}={}", rng.u8(1..=9)) }
    };
    (0..count).map(step).join(",")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let label = |_| (0..rng.u8(2..=6)).map(|_| rng.lowercase()).collect::<String>();
    let labels = (0..LABELS * scale).map(label).collect_vec();
    steps(rng, &labels, STEPS * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(4..=10);
    steps(rng, &NEIGHBOURS, count)
}

/// Whether every step has an operation, though part 1 would do without.
pub fn is_realistic(input: &str) -> bool {
    input.split(',').all(|step| step.contains(['=', '-']))
}
