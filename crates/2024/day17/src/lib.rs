//! # [Chronospatial Computer](https://adventofcode.com/2024/day/17)
//!
//! Run a program of three-bit numbers on three registers. Then find the lowest start for register A
//! that makes the program print itself.
//!
//! **Each round of the program prints one number and drops the low bits of A, so A can be built
//! from its top, for the last number first.** That holds if the program is one loop, with one
//! output and one fixed shift of A, which carries nothing over in B or C. Part 2 checks all that.
//!
//! Techniques: interpreters, program analysis, backtracking.
//!
//! Limits: registers start within 64 bits, and a part runs at most 10,000,000 instructions. In part
//! 2 a program has at most 42 numbers. Samples do not scale.

mod computer;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use computer::{ADV, BDV, BST, BXC, BXL, CDV, Computer, JNZ, OUT};
use itertools::Itertools;

/// With no more than this, A fits 128 bits.
const LONGEST_QUINE: usize = 42;

/// The registers' first values, and the program.
pub struct Listing {
    registers: [u128; 3],
    program: Vec<u8>,
}

/// The program without its closing jump, and the bits that it drops from A.
fn as_loop(program: &[u8]) -> Result<(&[u8], u8)> {
    let body = program.strip_suffix(&[JNZ, 0]).filter(|body| body.len() % 2 == 0);
    let body = body.ok_or("the search for A needs a program that ends with a jump to its start")?;
    let instructions = body.as_chunks::<2>().0;
    let operands = |wanted| instructions.iter().filter(move |it| it[0] == wanted).map(|it| it[1]);
    ensure!(operands(JNZ).count() == 0, "the search for A needs a program with only one jump");
    ensure!(operands(OUT).count() == 1, "the search for A needs a program with exactly one `out`");
    let Ok(shift @ 1..=3) = operands(ADV).exactly_one() else {
        bail!("the search for A needs a program with exactly one `adv`, by 1, 2 or 3")
    };
    let (mut has_set_b, mut has_set_c) = (false, false);
    for &[opcode, operand] in instructions {
        let combo = matches!(opcode, BST | OUT | BDV | CDV).then_some(operand);
        let reads_b = matches!(opcode, BXL | BXC) || combo == Some(5);
        let reads_c = opcode == BXC || combo == Some(6);
        ensure!(
            (has_set_b || !reads_b) && (has_set_c || !reads_c),
            "the search for A needs a program that sets B and C in each round before it reads them"
        );
        has_set_b |= matches!(opcode, BST | BDV);
        has_set_c |= opcode == CDV;
    }
    Ok((body, shift))
}

/// The lowest A that prints `wanted` and leaves `top`, when `round` is run once for each number.
fn lowest(round: &mut Computer, shift: u8, top: u128, wanted: &[u8]) -> Result<Option<u128>> {
    let Some((&last, earlier)) = wanted.split_last() else { return Ok(Some(top)) };
    for a in (top << shift).max(1)..(top + 1) << shift {
        if round.run([a, 0, 0])? == [last]
            && let Some(found) = lowest(round, shift, a, earlier)?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// Reads three registers, a blank line and the program.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Listing> {
    let register =
        |label| (literal(label), number::<u64>, newline).map(|(_, it, ())| u128::from(it));
    let registers = (register("Register A: "), register("Register B: "), register("Register C: "));
    let program = (newline, literal("Program: "), separated(",", number_in(0..=7)));
    let ((a, b, c), ((), _, program)) = parse_all((registers, program), input)?;
    Ok(Listing { registers: [a, b, c], program })
}

/// What the program prints.
#[aoc(day17, part1)]
pub fn part1(listing: &Listing) -> Result<String> {
    let printed = Computer::new(&listing.program).run(listing.registers)?.iter().join(",");
    ensure!(!printed.is_empty(), "the program halts without printing anything");
    Ok(printed)
}

/// The lowest positive A for which the program prints itself.
#[aoc(day17, part2)]
pub fn part2(listing: &Listing) -> Result<u128> {
    let program = &listing.program;
    ensure!(
        program.len() <= LONGEST_QUINE,
        "the search for A takes a program of at most {LONGEST_QUINE} numbers"
    );
    let (body, shift) = as_loop(program)?;
    let found = lowest(&mut Computer::new(body), shift, 0, program)?;
    Ok(found.ok_or("no value of A makes the program print itself")?)
}

day!(
    2024, 17, "Chronospatial Computer",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
