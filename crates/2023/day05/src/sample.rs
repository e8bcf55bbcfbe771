//! Maps that cut a stretch of numbers into pieces and shuffle them.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Map, parse};

const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

/// Different numbers below `bound`, in order.
fn cuts(rng: &mut Rng, count: usize, bound: u32) -> Vec<u32> {
    std::iter::repeat_with(|| rng.u32(..bound)).unique().take(count).sorted().collect()
}

fn almanac(rng: &mut Rng, ranges: usize, rules: Range<usize>, bound: u32) -> String {
    let seeds = cuts(rng, 2 * ranges, bound).into_iter().tuples();
    let mut seeds = seeds.map(|(start, end)| format!("{start} {}", end - start + 1)).collect_vec();
    rng.shuffle(&mut seeds);
    let map = |(from, to)| {
        let count = rng.usize(rules.clone()) + 1;
        let mut cuts = cuts(rng, count, bound);
        if rng.bool() {
            cuts[0] = 0;
        }
        let mut pieces =
            cuts.iter().tuple_windows().map(|(start, end)| (start, end - start)).collect_vec();
        rng.shuffle(&mut pieces);
        let mut end = cuts[0];
        let line = |(start, length)| {
            end += length;
            format!("{} {start} {length}", end - length)
        };
        let mut lines = pieces.into_iter().map(line).collect_vec();
        rng.shuffle(&mut lines);
        format!("{from}-to-{to} map:\n{}", lines.join("\n"))
    };
    let maps = CATEGORIES.into_iter().tuple_windows().map(map).join("\n\n");
    format!("seeds: {}\n\n{maps}", seeds.join(" "))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    almanac(rng, 10 * scale, 15 * scale..45 * scale, u32::MAX)
}

pub fn small(rng: &mut Rng) -> String {
    let ranges = rng.usize(1..=2);
    almanac(rng, ranges, 2..4, 20)
}

/// Whether there are seven maps, and none sends two numbers to one, so that they can be run
/// backwards.
pub fn is_realistic(input: &str) -> bool {
    let is_one_to_one = |map: &Map| {
        let pieces = map.apply(0..=i64::MAX - 1).filter(|piece| !piece.is_empty());
        let pieces = pieces.sorted_by_key(|piece| *piece.start());
        pieces.tuple_windows().all(|(one, next)| one.end() < next.start())
    };
    CATEGORIES.iter().all(|category| input.contains(category))
        && parse(input).is_ok_and(|almanac| {
            almanac.seeds.len().is_multiple_of(2) && almanac.maps.iter().all(is_one_to_one)
        })
}
