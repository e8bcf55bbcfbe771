//! Short ranges, apart from each other, of up to ten digits. As in real inputs, some run from one
//! number of digits into the next.

use advent_puzzle::Rng;
use advent_puzzle::parse::integers;
use itertools::Itertools;

fn ranges(rng: &mut Rng, count: usize, most_digits: u32, longest: u64) -> String {
    let start = |_| {
        let power = 10_u64.pow(rng.u32(1..=most_digits));
        let is_near_a_power = power < 1_000_000_000 && rng.u8(..6) == 0;
        rng.u64(if is_near_a_power { power - (power / 3).min(longest / 3) } else { 1 }..power)
    };
    let starts = (0..count).map(start).chain([u64::MAX]).sorted().dedup().collect_vec();
    let range = |&[first, next]: &[u64; 2]| {
        format!("{first}-{}", rng.u64(first..next.min(first + longest).min(first * 9)))
    };
    let mut ranges = starts.array_windows().map(range).collect_vec();
    rng.shuffle(&mut ranges);
    ranges.join(",")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    ranges(rng, 35 * scale, 10, 200_000)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(1..=3);
    ranges(rng, count, 6, 1500)
}

/// Whether no two ranges overlap.
pub fn is_realistic(input: &str) -> bool {
    integers::<u64>(&input.replace('-', " ")).is_ok_and(|ends| {
        ends.as_chunks::<2>().0.iter().sorted().tuple_windows().all(|(one, next)| one[1] < next[0])
    })
}
