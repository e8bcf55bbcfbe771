//! Steps on a few hundred labels, so that each comes up again and again.

use advent_puzzle::Rng;
use itertools::Itertools;

const LABELS: usize = 500;
const STEPS: usize = 4000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let label = |_| (0..rng.u8(2..=6)).map(|_| rng.lowercase()).collect::<String>();
    let labels = (0..LABELS * scale).map(label).collect_vec();
    let step = |_| {
        let label = &labels[rng.usize(..labels.len())];
        if rng.u8(..5) < 2 { format!("{label}-") } else { format!("{label}={}", rng.u8(1..=9)) }
    };
    (0..STEPS * scale).map(step).join(",")
}
