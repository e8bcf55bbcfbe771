//! # [Monkey Math](https://adventofcode.com/2022/day/21)
//!
//! Each monkey yells a number, or works one out from two other monkeys. What does `root` yell, and
//! what must `humn` yell for the two that `root` hears to be equal?
//!
//! **Only one side of each job depends on `humn`, so walk down from `root` and undo one operation
//! at a time.** If both sides of a job do, `formula` solves the equation.
//!
//! Techniques: recursion, topological order, linear algebra.
//!
//! Limits: every number yelled is whole and fits 64 bits, and a formula's terms fit 128. Part 2 is
//! refused if the unknown is multiplied by itself, or if there is not exactly one solution.

mod formula;
mod jobs;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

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

    /// The left number that gives `result` with this right one.
    fn left_for(self, right: i64, result: i64) -> Result<i64, &'static str> {
        match self {
            Self::Add => Self::Subtract.apply(result, right),
            Self::Subtract => Self::Add.apply(result, right),
            Self::Multiply => Self::Divide.apply(result, right),
            Self::Divide => Self::Multiply.apply(result, right),
        }
    }

    /// The right number that gives `result` with this left one.
    fn right_for(self, left: i64, result: i64) -> Result<i64, &'static str> {
        match self {
            Self::Add | Self::Multiply => self.left_for(left, result),
            Self::Subtract | Self::Divide => self.apply(left, result),
        }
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

    /// For each job, whether its number changes with that of `humn`.
    fn varying(&self) -> Vec<bool> {
        let mut varies = Vec::with_capacity(self.jobs.len());
        for (place, &job) in self.jobs.iter().enumerate() {
            let hears =
                matches!(job, Job::Combine(_, [left, right]) if varies[left] || varies[right]);
            varies.push(hears || self.human == Some(place));
        }
        varies
    }

    /// Works down from the `sides` of `root` to `humn`, undoing each job. It gives `None` if both
    /// sides of a job vary, or if a job cannot be undone.
    fn undo(&self, sides: [usize; 2], varies: &[bool], numbers: &[i64]) -> Option<i64> {
        // Two numbers are equal when their difference is 0.
        let (mut job, mut wanted) = (Job::Combine(Operator::Subtract, sides), 0);
        while let Job::Combine(operator, [left, right]) = job {
            let next;
            (next, wanted) = match (varies[left], varies[right]) {
                (true, false) => (left, operator.left_for(numbers[right], wanted).ok()?),
                (false, true) => (right, operator.right_for(numbers[left], wanted).ok()?),
                _ => return None,
            };
            if self.human == Some(next) {
                return Some(wanted);
            }
            job = self.jobs[next];
        }
        None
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
    let (varies, mut numbers) = (riddle.varying(), vec![0; root]);
    riddle.yell((0..root).filter(|&job| !varies[job]), &mut numbers)?;
    let answer = match riddle.undo(sides, &varies, &numbers) {
        Some(answer) => answer,
        None => formula::solve(riddle, sides, &varies, &numbers)?,
    };
    // The answer is tried, since each division must come out even.
    numbers[human] = answer;
    riddle.yell((0..root).filter(|&job| varies[job] && job != human), &mut numbers)?;
    Ok(answer)
}

day!(
    2022, 21, "Monkey Math",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
