//! Gusts of one to four jets, from each side in turn.

use advent_algo::Budget;
use advent_puzzle::Rng;

use crate::{MANY_ROCKS, WIDTH, fast, parse};

fn gusts(rng: &mut Rng, jets: usize) -> String {
    let gust = |arrow| std::iter::repeat_n(arrow, [1, 2, 2, 3, 3, 3, 4, 4][rng.usize(..8)]);
    ['>', '<'].into_iter().cycle().flat_map(gust).take(jets).collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    gusts(rng, 10_091 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let jets = rng.usize(7..40);
        let input = gusts(rng, jets);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether every column has rock near the top, so that no shaft stays open, and a cycle comes soon.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|jets| {
        let chamber = fast::after_few(&jets);
        let top = chamber.rows[1..=chamber.height].iter().rev().take(100);
        top.fold(0_u8, |columns, row| columns | row).count_ones() as usize == WIDTH
            && fast::height_after(&jets, MANY_ROCKS, Budget::new(500_000)).is_ok()
    })
}
