//! Two unsteady climbs with a leap between them. As in real inputs, nothing repeats until the drift
//! has carried one across to the other, which takes over a hundred laps.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::part2;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let climb = 500 * scale as i64;
    let leap = rng.i64(120 * climb..160 * climb) * if rng.bool() { 1 } else { -1 };
    let mut frequencies = (0..climb).chain(leap..leap + climb).collect_vec();
    frequencies.chunks_mut(10).skip(1).for_each(|stretch| rng.shuffle(stretch));
    rng.shuffle(&mut frequencies[1..10]);
    // The drift is longer than a climb, so neither runs into itself.
    frequencies.push(climb + rng.i64(0..100));
    frequencies.array_windows().map(|[from, to]| format!("{:+}", to - from)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let count = rng.usize(2..=6);
        let change = |_| rng.i32(1..=9) * if rng.bool() { 1 } else { -1 };
        let changes = (0..count).map(change).collect_vec();
        if part2(&changes).is_ok() {
            return changes.iter().map(|change| format!("{change:+}")).join("\n");
        }
    }
}

/// Whether every change has a sign.
pub fn is_realistic(input: &str) -> bool {
    input.trim_end().lines().all(|line| line.starts_with(['+', '-']))
}
