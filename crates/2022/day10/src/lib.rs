//! # [Cathode-Ray Tube](https://adventofcode.com/2022/day/10)
//!
//! A program adds to one register, which places a sprite while a beam sweeps a screen. Sample the
//! register at six cycles, and read the letters that are drawn.
//!
//! **List the register's value during each cycle, and both parts are look-ups in that list.**
//!
//! Techniques: interpreters.
//!
//! Limits: arguments fit 32 bits. The program must last for the cycles that a part looks at, 220
//! and 240, and later ones are ignored.

mod sample;
#[cfg(test)]
mod tests;

use std::iter::repeat_n;

use advent_grid::{Point, read_letters};
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::cut;
use nom::sequence::preceded;

const WIDTH: usize = 40;
const HEIGHT: usize = 6;
const SAMPLED: [usize; 6] = [20, 60, 100, 140, 180, 220];

/// An instruction, by how long it takes and what it then adds.
pub struct Instruction {
    cycles: usize,
    addend: i32,
}

/// The register during each of the first `cycles` cycles.
fn trace(program: &[Instruction], cycles: usize) -> Result<Vec<i64>> {
    let (mut values, mut register) = (Vec::new(), 1);
    for instruction in program.iter().take(cycles) {
        values.extend(repeat_n(register, instruction.cycles));
        register += i64::from(instruction.addend);
    }
    ensure!(values.len() >= cycles, "the program ends after {} of {cycles} cycles", values.len());
    values.truncate(cycles);
    Ok(values)
}

/// Reads one instruction a line.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Vec<Instruction>> {
    let noop = literal("noop").map(|_| Instruction { cycles: 1, addend: 0 });
    let addx =
        preceded(literal("addx "), cut(number)).map(|addend| Instruction { cycles: 2, addend });
    parse_all(lines(context("`noop` or `addx`", alt((noop, addx)))), input)
}

/// The sum of the six signal strengths.
#[aoc(day10, part1)]
pub fn part1(program: &[Instruction]) -> Result<i64> {
    let values = trace(program, SAMPLED[SAMPLED.len() - 1])?;
    Ok(SAMPLED.iter().map(|&cycle| cycle as i64 * values[cycle - 1]).sum())
}

/// The letters on the screen.
#[aoc(day10, part2)]
pub fn part2(program: &[Instruction]) -> Result<String> {
    let beam = (0..).map(|cycle| Point::new(cycle % WIDTH as i64, cycle / WIDTH as i64));
    let lit = beam
        .zip(trace(program, WIDTH * HEIGHT)?)
        .filter(|&(at, sprite)| at.x.abs_diff(sprite) <= 1);
    Ok(read_letters(&lit.map(|(at, _)| at).collect::<Vec<_>>())?)
}

day!(2022, 10, "Cathode-Ray Tube", lesson: include_str!("../README.md"));
