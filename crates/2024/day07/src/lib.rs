//! # [Bridge Repair](https://adventofcode.com/2024/day/7)
//!
//! Put operators between each line's terms, worked from left to right, to make its test value. Part
//! 1 has addition and multiplication, and part 2 may also join digits.
//!
//! **Working backwards from the test value rules out most operators at once.** The last step was a
//! product only if the last term divides the value, and a join only if the value ends in its
//! digits.
//!
//! Techniques: backtracking, number theory.
//!
//! Limits: numbers fit 64 bits, an equation has up to 1,000 terms, and a part tries at most
//! 200,000,000 steps.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_TERMS: usize = 1000;
const MOST_STEPS: u64 = 200_000_000;

/// A test value and its terms.
pub struct Equation {
    value: u64,
    terms: Vec<u64>,
}

struct Search {
    may_join: bool,
    steps: u64,
}

impl Search {
    /// Whether `terms` can make `value`. It gives up when it has taken too many steps.
    fn can_make(&mut self, value: u64, terms: &[u64]) -> bool {
        self.steps += 1;
        match *terms {
            _ if self.steps > MOST_STEPS => false,
            [] => false,
            [only] => only == value,
            // Whatever the others make, times 0 is 0.
            [.., 0] if value == 0 => true,
            [ref others @ .., last] => {
                if value.is_multiple_of(last) && self.can_make(value / last, others) {
                    return true;
                }
                let Some(less) = value.checked_sub(last) else { return false };
                let shift = || 10_u64.checked_pow(last.checked_ilog10().unwrap_or(0) + 1);
                let is_joined = self.may_join
                    && shift().is_some_and(|shift| {
                        less.is_multiple_of(shift) && self.can_make(less / shift, others)
                    });
                is_joined || self.can_make(less, others)
            }
        }
    }
}

fn equation(input: &str) -> Parsed<'_, Equation> {
    let (rest, (value, _, terms)) = (number, literal(": "), separated(" ", number)).parse(input)?;
    if terms.len() > MOST_TERMS {
        return Err(reject(input, format!("an equation may have at most {MOST_TERMS} terms")));
    }
    Ok((rest, Equation { value, terms }))
}

/// Reads one equation a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Vec<Equation>> {
    parse_all(lines(equation), input)
}

/// The sum of the test values that adding and multiplying can make.
#[aoc(day7, part1)]
pub fn part1(equations: &[Equation]) -> Result<u128> {
    calibration(equations, false)
}

/// The sum of the test values that can be made if digits may also be joined.
#[aoc(day7, part2)]
pub fn part2(equations: &[Equation]) -> Result<u128> {
    calibration(equations, true)
}

fn calibration(equations: &[Equation], may_join: bool) -> Result<u128> {
    let mut search = Search { may_join, steps: 0 };
    let possible =
        equations.iter().filter(|equation| search.can_make(equation.value, &equation.terms));
    let total = possible.map(|equation| u128::from(equation.value)).sum();
    ensure!(search.steps <= MOST_STEPS, "finding the operators takes more than {MOST_STEPS} steps");
    Ok(total)
}

day!(2024, 7, "Bridge Repair");
