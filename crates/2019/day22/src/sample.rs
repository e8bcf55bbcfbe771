//! A hundred techniques, with a deal at every second one.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Technique, parse};

const LONGEST_CUT: i64 = 9999;

fn process(rng: &mut Rng, lines: usize, largest_increment: u8, longest_cut: i64) -> String {
    let technique = |index| match (index % 2, rng.u8(..5)) {
        (0, _) => format!("deal with increment {}", rng.u8(2..=largest_increment)),
        (_, 0) => "deal into new stack".into(),
        (_, 1 | 2) => format!("cut {}", rng.i64(1..=longest_cut)),
        _ => format!("cut -{}", rng.i64(1..=longest_cut)),
    };
    (0..lines).map(technique).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    process(rng, 100 * scale, 75, LONGEST_CUT)
}

pub fn small(rng: &mut Rng) -> String {
    let lines = rng.usize(2..=4);
    process(rng, lines, 9, 9)
}

/// Whether there is a deal with an increment, and no cut is of the whole deck or more.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|process| {
        let is_usual = |technique: &Technique| match technique {
            Technique::Reverse => true,
            Technique::Cut(cards) => (-LONGEST_CUT..=LONGEST_CUT).contains(cards),
            Technique::Deal(increment) => *increment > 1,
        };
        process.0.iter().all(is_usual) && input.contains("increment")
    })
}
