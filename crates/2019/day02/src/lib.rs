//! # [1202 Program Alarm](https://adventofcode.com/2019/day/2)
//!
//! An Intcode program takes a noun and a verb in cells 1 and 2, and leaves its result in cell 0.
//! Part 1 runs it once, and part 2 finds the pair that gives a certain result.
//!
//! **Real programs are linear in the noun and the verb, so three runs predict which pair to try
//! first.** A pair counts only once it has been run, and if the prediction fails, all are tried.
//!
//! Techniques: interpreters.
//!
//! Limits: those of [`advent_machines::intcode`], with one allowance of steps for all the pairs.
//! Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use itertools::iproduct;

const WANTED: i64 = 19_690_720;

fn result(machine: &mut Machine, noun: i64, verb: i64) -> Result<i64> {
    machine.write(1, noun)?;
    machine.write(2, verb)?;
    machine.finish(&[])?;
    Ok(machine.read(0))
}

/// The pair that gives the wanted result if the program is linear.
fn prediction(program: &Machine) -> Option<(i64, i64)> {
    let run = |noun, verb| result(&mut program.clone(), noun, verb).ok().map(i128::from);
    let base = run(0, 0)?;
    let (per_noun, per_verb) = (run(1, 0)? - base, run(0, 1)? - base);
    iproduct!(0..100, 0..100).find(|&(noun, verb)| {
        base + per_noun * i128::from(noun) + per_verb * i128::from(verb) == WANTED.into()
    })
}

/// Reads the program.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// The result for noun 12 and verb 2.
#[aoc(day2, part1)]
pub fn part1(program: &Machine) -> Result<i64> {
    result(&mut program.clone(), 12, 2)
}

/// 100 times the noun, plus the verb, that give the wanted result.
#[aoc(day2, part2)]
pub fn part2(program: &Machine) -> Result<i64> {
    let mut machine = program.clone();
    for (noun, verb) in prediction(program).into_iter().chain(iproduct!(0..100, 0..100)) {
        machine.reset_to(program)?;
        // A wrong pair may well crash the program.
        if result(&mut machine, noun, verb) == Ok(WANTED) {
            return Ok(100 * noun + verb);
        }
    }
    bail!("no noun and verb from 0 to 99 make the program end with {WANTED}")
}

day!(2019, 2, "1202 Program Alarm");
