//! Overlapping ranges that block all but a hundred or so single addresses. As in real inputs, no
//! address is an end of two ranges.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1};

/// Ranges that overlap, touch and nest, and between them block just `first..=last`.
fn cover(rng: &mut Rng, first: i64, last: i64, extras: usize) -> Vec<(i64, i64)> {
    // Ends are two apart, which leaves the address after each free to begin a range.
    let (places, needed) = ((last - first) / 2 - 1, 3 + 2 * extras);
    if places < needed as i64 {
        return vec![(first, last)];
    }
    let ends = std::iter::repeat_with(|| first + 2 * rng.i64(1..=places));
    let mut ends = ends.unique().take(needed).collect_vec();
    ends[..3].sort_unstable();
    let chain = [(first, ends[1]), (ends[0], ends[2]), (ends[2] + 1, last)];
    let others = ends[3..].iter().tuples().map(|(&a, &b)| (a.min(b), a.max(b)));
    others.chain(chain).collect()
}

fn text(rng: &mut Rng, mut ranges: Vec<(i64, i64)>) -> String {
    rng.shuffle(&mut ranges);
    ranges.iter().map(|(low, high)| format!("{low}-{high}")).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let allowed = (0..rng.usize(100..150) * scale).map(|_| rng.i64(1..u32::MAX.into()));
    let ends = allowed.chain([-1, 1 << 32]).sorted().tuple_windows();
    let stretches = ends.filter(|(before, after)| after - before > 1);
    let ranges =
        stretches.flat_map(|(before, after)| cover(rng, before + 1, after - 1, 5)).collect();
    text(rng, ranges)
}

pub fn small(rng: &mut Rng) -> String {
    let (mut ranges, mut first) = (Vec::new(), 0);
    for _ in 0..rng.u8(1..=2) {
        let (last, extras) = (first + rng.i64(8..20), rng.usize(..=1));
        ranges.extend(cover(rng, first, last, extras));
        first = last + rng.i64(2..=3);
    }
    ranges.push((first, u32::MAX.into()));
    text(rng, ranges)
}

/// Whether the first and the last address are blocked, and some other is not.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|firewall| {
        firewall.0.contains(0) && firewall.0.contains(u32::MAX) && part1(&firewall).is_ok()
    })
}
