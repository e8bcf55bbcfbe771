//! # [Monkey Math](https://adventofcode.com/2022/day/21)
//!
//! Each monkey yells a number, or works one out from two other monkeys. What does `root` yell, and
//! what must `humn` yell for the two that `root` hears to be equal?
//!
//! **Work out each monkey's number as an exact formula in the unknown, which leaves one linear
//! equation.** A formula is a ratio of linear terms, so the unknown may be a divisor or be heard
//! several times. The solution is then tried, since each division must come out even.
//!
//! Techniques: topological order, linear algebra.
//!
//! Limits: every number yelled is whole and fits 64 bits, and a formula's terms fit 128. Part 2 is
//! refused if the unknown is multiplied by itself, or if there is not exactly one solution.

mod formula;
mod jobs;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use formula::Formula;

/// The jobs that `root` depends on, each after those that it hears, and so with `root` last.
pub struct Riddle {
    jobs: Vec<Job>,
    /// The line of each job.
    lines: Vec<usize>,
    human: Option<usize>,
}

#[derive(Clone, Copy)]
enum Job {
    Number(i64),
    Combine(Operator, [usize; 2]),
}

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> Result<i64, &'static str> {
        let value = match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide if right == 0 => return Err("this monkey divides by zero"),
            Self::Divide if left.wrapping_rem(right) != 0 => {
                return Err("this division leaves a remainder");
            }
            Self::Divide => left.checked_div(right),
        };
        value.ok_or("this monkey's number does not fit 64 bits")
    }
}

impl Riddle {
    fn fault(&self, job: usize, message: &str) -> Error {
        Error::new(message).at(self.lines[job], 1)
    }

    /// Does `jobs` in order, and puts their numbers in `numbers`.
    fn yell(&self, jobs: impl IntoIterator<Item = usize>, numbers: &mut [i64]) -> Result<()> {
        for job in jobs {
            numbers[job] = match self.jobs[job] {
                Job::Number(number) => number,
                Job::Combine(operator, [left, right]) => operator
                    .apply(numbers[left], numbers[right])
                    .map_err(|why| self.fault(job, why))?,
            };
        }
        Ok(())
    }
}

/// Reads one monkey a line.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Riddle> {
    jobs::read(input)
}

/// The number that `root` yells.
#[aoc(day21, part1)]
pub fn part1(riddle: &Riddle) -> Result<i64> {
    let mut numbers = vec![0; riddle.jobs.len()];
    riddle.yell(0..numbers.len(), &mut numbers)?;
    Ok(numbers[numbers.len() - 1])
}

/// The number that `humn` must yell.
#[aoc(day21, part2)]
pub fn part2(riddle: &Riddle) -> Result<i64> {
    let root = riddle.jobs.len() - 1;
    let (Some(human), Job::Combine(_, sides)) = (riddle.human, riddle.jobs[root]) else {
        bail!("`root` does not depend on `humn`");
    };
    let (mut numbers, mut varying) = (vec![0; root], Vec::new());
    let mut formulas: Vec<Option<Box<Formula>>> = vec![None; root];
    formulas[human] = Some(Box::new(Formula::UNKNOWN));
    let formula_of = |formulas: &[Option<Box<Formula>>], numbers: &[i64], job: usize| {
        formulas[job].as_deref().copied().unwrap_or(Formula::constant(numbers[job]))
    };
    for job in (0..root).filter(|&job| job != human) {
        match riddle.jobs[job] {
            Job::Combine(operator, heard) if heard.iter().any(|&job| formulas[job].is_some()) => {
                let [left, right] = heard.map(|job| formula_of(&formulas, &numbers, job));
                let formula =
                    left.combine(operator, right).map_err(|why| riddle.fault(job, why))?;
                formulas[job] = Some(Box::new(formula));
                varying.push(job);
            }
            _ => riddle.yell([job], &mut numbers)?,
        }
    }
    let [left, right] = sides.map(|job| formula_of(&formulas, &numbers, job));
    let answer = left.solve(right).map_err(|why| riddle.fault(root, why))?;
    numbers[human] = answer;
    riddle.yell(varying, &mut numbers)?;
    Ok(answer)
}

day!(2022, 21, "Monkey Math");
