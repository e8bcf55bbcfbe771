//! Long ranges and random IDs. As in real inputs, ranges overlap, nest, repeat, share an end or
//! just touch, and some hold a single ID.

use advent_puzzle::Rng;
use itertools::Itertools;

const IDS: u64 = 560_000_000_000_000;

fn inventory(rng: &mut Rng, count: usize, stock: usize, ids: u64, longest: u64) -> String {
    let mut ranges: Vec<[u64; 2]> = Vec::new();
    while ranges.len() < count {
        let (start, length) = (rng.u64(1..ids), rng.u64(1..longest));
        let [first, last] = ranges.last().copied().unwrap_or([start, start + length]);
        ranges.push(match rng.u8(..20) {
            0 => [first, last],
            1 => [first; 2],
            2 => [last; 2],
            3 => [last, last + length],
            4 => [last + 1, last + length],
            5 => [first, last + length],
            6..9 => [rng.u64(first..=last), last + length],
            9 | 10 => [first.midpoint(last), first.midpoint(last).midpoint(last)],
            _ => [start, start + length],
        });
    }
    rng.shuffle(&mut ranges);
    let ranges = ranges.iter().map(|[first, last]| format!("{first}-{last}")).join("\n");
    format!("{ranges}\n\n{}", (0..stock).map(|_| rng.u64(1..ids)).unique().join("\n"))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    inventory(rng, 180 * scale, 1000 * scale, IDS, IDS / 90 / scale as u64)
}

pub fn small(rng: &mut Rng) -> String {
    let (count, stock) = (rng.usize(2..=4), rng.usize(1..=4));
    inventory(rng, count, stock, 20, 8)
}
