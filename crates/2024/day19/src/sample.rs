//! Most short towels and some long ones. None ends in `wg`, nor is `g` one, so some designs fail.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{COLOURS, parse};

fn stripes(rng: &mut Rng, length: usize) -> String {
    (0..length).map(|_| char::from(COLOURS[rng.usize(..COLOURS.len())])).collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let counts = [(1, 20), (2, 50), (3, 200), (4, 100), (5, 80), (6, 60), (7, 50), (8, 40)];
    let lengths = counts.into_iter().flat_map(|(length, count)| vec![length; count]);
    let towels = lengths.map(|length| stripes(rng, length)).unique();
    let mut towels = towels.filter(|towel| towel != "g" && !towel.ends_with("wg")).collect_vec();
    rng.shuffle(&mut towels);
    let design = |_| {
        let length = rng.usize(40..56);
        stripes(rng, length) + if rng.u8(..5) == 0 { "wg" } else { "" }
    };
    format!("{}\n\n{}\n", towels.join(", "), (0..400 * scale).map(design).join("\n"))
}

/// Two colours, so that towels fit in many ways.
pub fn small(rng: &mut Rng) -> String {
    let mut pattern =
        |lengths| (0..rng.usize(lengths)).map(|_| ['w', 'u'][rng.usize(..2)]).collect::<String>();
    let towels = (0..7).map(|_| pattern(1..4)).unique().join(", ");
    format!("{towels}\n\n{}", (0..2).map(|_| pattern(4..9)).unique().join("\n"))
}

/// Whether no towel is listed twice.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|onsen| onsen.towels.iter().all_unique())
}
