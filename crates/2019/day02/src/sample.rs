//! A chain of sums and products that starts from the noun and ends by adding the verb.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;

use crate::{WANTED, fast, parse};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut source = String::from("add [0] [0] [3]; mul [1] [digits+3] $sum\n");
    let (mut per_noun, mut base) = (3, 0);
    for link in 0..30 {
        let digit = rng.i64(2..=5);
        let multiplies = link % 3 == 0 && per_noun * digit < 150_000;
        let name = if multiplies { "mul" } else { "add" };
        (per_noun, base) =
            if multiplies { (per_noun * digit, base * digit) } else { (per_noun, base + digit) };
        _ = writeln!(source, "{name} $sum [digits+{digit}] $sum");
    }
    let rest = WANTED - base - per_noun * rng.i64(20..100) - rng.i64(0..100);
    _ = write!(
        source,
        "add $sum [2] $sum; add $sum [rest] [0]; halt; digits: data 0 1 2 3 4 5; rest: data {rest}"
    );
    assemble(&source).expect("the source is sound")
}

/// Four instructions, and then zeros, since a noun or a verb of 99 is first used as an address.
pub fn small(rng: &mut Rng) -> String {
    let mut edgy = || [0, 1, 99, rng.i64(0..10), rng.i64(0..100)][rng.usize(..5)];
    let (noun, verb) = (edgy(), edgy());
    let per_noun = rng.i64(100..1000);
    let rest = WANTED - per_noun * noun - verb;
    let source = format!(
        "add [0] [0] [3]; mul [1] [factor] [3]; add [3] [2] [3]; add [3] [rest] [0]; halt
         factor: data {per_noun}; rest: data {rest}; zeros 81"
    );
    assemble(&source).expect("the source is sound")
}

/// Whether every noun and verb is an address, and the result is linear in them.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|program| {
        program.result(99, 99).is_ok() && fast::predicted_answer(&program).is_some()
    })
}
