//! Maps that cut the 32-bit numbers into pieces and shuffle them.

use advent_puzzle::Rng;
use itertools::Itertools;

const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

fn cuts(rng: &mut Rng, count: usize) -> Vec<u32> {
    (0..count).map(|_| rng.u32(..)).sorted().collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let seeds = cuts(rng, 20 * scale).into_iter().tuples();
    let seeds = seeds.map(|(start, end)| format!("{start} {}", end - start + 1)).join(" ");
    let map = |(from, to)| {
        let count = rng.usize(15..45) * scale;
        let cuts = cuts(rng, count);
        let mut pieces =
            cuts.iter().tuple_windows().map(|(start, end)| (start, end - start)).collect_vec();
        rng.shuffle(&mut pieces);
        let mut end = cuts[0];
        let line = |(start, length)| {
            end += length;
            format!("{} {start} {length}", end - length)
        };
        format!("{from}-to-{to} map:\n{}", pieces.into_iter().map(line).join("\n"))
    };
    format!("seeds: {seeds}\n\n{}", CATEGORIES.into_iter().tuple_windows().map(map).join("\n\n"))
}
