//! # [Springdroid Adventure](https://adventofcode.com/2019/day/21)
//!
//! A droid must jump the holes in a hull, under a script of at most 15 logical instructions. It
//! senses four tiles ahead when it walks, in part 1, and nine when it runs, in part 2.
//!
//! **Jump when a hole is near and the landing is solid, and if the droid falls all the same, learn
//! the hull from its last moments and search for a script that crosses every hull seen so far.**
//! A running droid jumps early for a hole three tiles ahead only if it could jump again at once.
//!
//! Techniques: interpreters, simulation.
//!
//! Limits: those of [`advent_machines::intcode`], with one allowance of steps for all the attempts
//! of a part. The search tries 300,000 scripts. Samples do not scale.

mod sample;
mod script;
mod search;
#[cfg(test)]
mod tests;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use script::Gate::{And, Not, Or};
use script::{A, B, C, D, H, Hull, Instruction, J, Script};
use search::Search;

struct Gait {
    command: &'static str,
    sensors: u8,
    first_try: &'static [Instruction],
}

const WALK: Gait = Gait {
    command: "WALK",
    sensors: 4,
    first_try: &[(Or, C, J), (And, B, J), (And, A, J), (Not, J, J), (And, D, J)],
};

const RUN: Gait = Gait {
    command: "RUN",
    sensors: 9,
    first_try: &[(Not, H, J), (Or, C, J), (And, B, J), (And, A, J), (Not, J, J), (And, D, J)],
};

/// The hull in the first picture of a fall, from where the droid stands.
fn fatal_hull(report: &str) -> Option<Hull> {
    let mut rows = report.lines().skip_while(|row| !row.contains('@'));
    let start = rows.next()?.find('@')?;
    Hull::read(rows.next()?.get(start..)?)
}

fn damage(program: &Machine, gait: &Gait) -> Result<i64> {
    let (mut droid, mut search) = (program.clone(), Search::new(gait.sensors));
    let mut script = Script(gait.first_try.to_vec());
    loop {
        let (report, damage) = droid.converse(&format!("{script}{}\n", gait.command))?;
        if let Some(damage) = damage {
            return Ok(damage);
        }
        let hull = fatal_hull(&report).ok_or("the droid reports neither damage nor a fall")?;
        ensure!(!script.crosses(hull), "the droid falls where its script should carry it across");
        script = search.mend(script, hull)?;
        droid.reset_to(program)?;
    }
}

/// Reads the program.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// The damage that a walking droid finds.
#[aoc(day21, part1)]
pub fn part1(program: &Machine) -> Result<i64> {
    damage(program, &WALK)
}

/// The damage that a running droid finds.
#[aoc(day21, part2)]
pub fn part2(program: &Machine) -> Result<i64> {
    damage(program, &RUN)
}

day!(2019, 21, "Springdroid Adventure", lesson: include_str!("../README.md"));
