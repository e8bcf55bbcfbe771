//! Instructions on some registers, each compared with a number near its value.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1};

const INSTRUCTIONS: usize = 1000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut name = || (0..rng.u8(1..=3)).map(|_| rng.lowercase()).collect::<String>();
    let names: Vec<_> = (0..26).map(|_| name()).sorted().dedup().collect();
    program(rng, &names, INSTRUCTIONS * scale, 1000, 10)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let count = rng.usize(3..=7);
        let input = program(rng, &["p", "q", "rs"].map(String::from), count, 9, 1);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether some register ends above 0, so that those that were never changed make no difference.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|program| part1(&program) > 0)
}

/// Amounts go up to `largest`, and a bound is within `near` of the value that is tested.
fn program(rng: &mut Rng, names: &[String], count: usize, largest: i32, near: i32) -> String {
    let mut values = vec![0; names.len()];
    let instruction = |_| {
        let (target, tested) = (rng.usize(..names.len()), rng.usize(..names.len()));
        let ((verb, sign), amount) =
            ([("inc", 1), ("dec", -1)][rng.usize(..2)], rng.i32(-largest..largest));
        let (value, bound) = (values[tested], values[tested] + rng.i32(-near..=near));
        let (comparison, passes) = [
            ("<", value < bound),
            ("<=", value <= bound),
            ("==", value == bound),
            ("!=", value != bound),
            (">=", value >= bound),
            (">", value > bound),
        ][rng.usize(..6)];
        values[target] += sign * amount * i32::from(passes);
        format!("{} {verb} {amount} if {} {comparison} {bound}", names[target], names[tested])
    };
    (0..count).map(instruction).join("\n")
}
