//! # [Bridge Repair](https://adventofcode.com/2024/day/7)
//!
//! Put operators between each line's terms, worked from left to right, to make its test value. Part
//! 1 has addition and multiplication, and part 2 may also join digits.
//!
//! **Working backwards from the test value rules out most operators at once.** The last step was a
//! product only if the last term divides the value, and a join only if the value ends in its
//! digits.
//!
//! Techniques: backtracking, recursion, number theory.
//!
//! Limits: numbers fit 64 bits, an equation has up to 1,000 terms, and a part tries at most
//! 200,000,000 steps.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Range;

use advent_algo::Budget;
use advent_puzzle::prelude::*;

const MOST_TERMS: usize = 1000;
const MOST_STEPS: u64 = 200_000_000;

/// The equations, with all their terms in one list.
pub struct Equations {
    /// Each test value, and where its terms are.
    values: Vec<(u64, Range<usize>)>,
    terms: Vec<u64>,
    /// Those that part 1 can make, which part 2 need not search again.
    without_joins: OnceCell<Result<Vec<bool>>>,
    /// The tuned solver finds both answers in one search.
    tuned: OnceCell<Option<[u128; 2]>>,
}

struct Search {
    may_join: bool,
    budget: Budget,
}

impl Search {
    fn new(may_join: bool) -> Self {
        Self { may_join, budget: Budget::new(MOST_STEPS) }
    }

    /// Whether `terms` can make `value`, by undoing each operator that could stand before the last
    /// term. It says no once the budget has run out.
    fn can_make(&mut self, value: u64, terms: &[u64]) -> bool {
        match *terms {
            _ if self.budget.spend(1).is_err() => false,
            [] => false,
            [only] => only == value,
            // Whatever the others make, times 0 is 0.
            [.., 0] if value == 0 => true,
            [ref others @ .., last] => {
                if value.is_multiple_of(last) && self.can_make(value / last, others) {
                    return true;
                }
                let Some(less) = value.checked_sub(last) else { return false };
                let joined_to = self.may_join.then(|| without_ending(value, last)).flatten();
                joined_to.is_some_and(|front| self.can_make(front, others))
                    || self.can_make(less, others)
            }
        }
    }
}

/// What is left of `value` if it ends in the digits of `ending`.
fn without_ending(value: u64, ending: u64) -> Option<u64> {
    // The last digit alone rules out most.
    if value % 10 != ending % 10 {
        return None;
    }
    let shift = 10_u64.checked_pow(ending.checked_ilog10().unwrap_or(0) + 1)?;
    (value % shift == ending).then_some(value / shift)
}

impl Equations {
    /// Whether each equation can be made true. Those that are `known` to be are not searched.
    fn possible(&self, may_join: bool, known: &[bool]) -> Result<Vec<bool>> {
        let mut search = Search::new(may_join);
        let mut possible = Vec::with_capacity(self.values.len());
        for (index, (value, terms)) in self.values.iter().enumerate() {
            let is_known = known.get(index) == Some(&true);
            possible.push(is_known || search.can_make(*value, &self.terms[terms.clone()]));
        }
        // If the search gave up, nothing is left to spend.
        search.budget.spend(1)?;
        Ok(possible)
    }

    fn without_joins(&self) -> Result<&Vec<bool>> {
        self.without_joins.get_or_init(|| self.possible(false, &[])).as_ref().map_err(Error::clone)
    }

    fn tuned(&self) -> Option<[u128; 2]> {
        *self.tuned.get_or_init(|| fast::totals(self))
    }

    fn total(&self, possible: &[bool]) -> u128 {
        let counted = self.values.iter().zip(possible).filter(|&(_, &is_possible)| is_possible);
        counted.map(|((value, _), _)| u128::from(*value)).sum()
    }
}

/// Reads one equation a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Equations> {
    let mut terms = Vec::new();
    let equation = |line| {
        let (first, term) = (terms.len(), number.map(|term| terms.push(term)));
        let (rest, (value, ..)) = (number, literal(": "), separated(" ", term)).parse(line)?;
        if terms.len() - first > MOST_TERMS {
            return Err(reject(line, format!("an equation may have at most {MOST_TERMS} terms")));
        }
        Ok((rest, (value, first..terms.len())))
    };
    let values = parse_all(lines(equation), input)?;
    Ok(Equations { values, terms, without_joins: OnceCell::new(), tuned: OnceCell::new() })
}

/// The sum of the test values that adding and multiplying can make.
#[aoc(day7, part1, plain)]
pub fn part1_plain(equations: &Equations) -> Result<u128> {
    Ok(equations.total(equations.without_joins()?))
}

/// The sum of the test values that can be made if digits may also be joined.
#[aoc(day7, part2, plain)]
pub fn part2_plain(equations: &Equations) -> Result<u128> {
    Ok(equations.total(&equations.possible(true, equations.without_joins()?)?))
}

/// Part 1, tuned.
#[aoc(day7, part1)]
pub fn part1(equations: &Equations) -> Result<u128> {
    equations.tuned().map_or_else(|| part1_plain(equations), |[total, _]| Ok(total))
}

/// Part 2, tuned.
#[aoc(day7, part2)]
pub fn part2(equations: &Equations) -> Result<u128> {
    equations.tuned().map_or_else(|| part2_plain(equations), |[_, total]| Ok(total))
}

day!(
    2024, 7, "Bridge Repair",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
