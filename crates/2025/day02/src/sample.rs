//! Short ranges, apart from each other, of up to ten digits.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let start = |_| {
        let digits = rng.u32(1..=10);
        rng.u64(1..10_u64.pow(digits) * 9 / 10)
    };
    let starts = (0..36 * scale).map(start).sorted().dedup().collect_vec();
    let range = |&[first, next]: &[u64; 2]| {
        format!("{first}-{}", rng.u64(first..next.min(first + 200_000).min(first * 9)))
    };
    let mut ranges = starts.array_windows().map(range).collect_vec();
    rng.shuffle(&mut ranges);
    ranges.join(",") + "\n"
}
