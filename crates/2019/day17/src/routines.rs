//! Splits a route into a main routine and three functions, of at most 20 characters each.

use advent_algo::Budget;
use advent_puzzle::{Result, bail};
use itertools::Itertools;

const LONGEST_LINE: usize = 20;
const MOST_CALLS: usize = LONGEST_LINE.div_ceil(2);
const NAMES: [char; 3] = ['A', 'B', 'C'];
const MOST_TRIES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Forward,
}

/// A turn by itself, or a run of steps forward.
fn orders(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(|&a, &b| a == Move::Forward && b == Move::Forward)
}

fn text(function: &[Move]) -> String {
    let word = |order: &[Move]| match order[0] {
        Move::Left => "L".into(),
        Move::Right => "R".into(),
        Move::Forward => order.len().to_string(),
    };
    orders(function).map(word).join(",")
}

/// How many of the first moves fit in a line.
fn longest_function(moves: &[Move]) -> usize {
    let (mut room, mut length) = (LONGEST_LINE as u32, 0);
    for order in orders(moves) {
        let digits = order.len().ilog10() + 1;
        if digits > room {
            return length + 10_usize.pow(room) - 1;
        }
        (room, length) = (room.saturating_sub(digits + 1), length + order.len());
    }
    length
}

struct Split<'a> {
    functions: Vec<&'a [Move]>,
    calls: Vec<usize>,
    /// Whether a function may end anywhere, or only where a straight run does.
    cuts_anywhere: bool,
    budget: Budget,
}

impl<'a> Split<'a> {
    fn covers(&mut self, rest: &'a [Move]) -> Result<bool> {
        if rest.is_empty() || self.calls.len() == MOST_CALLS {
            return Ok(rest.is_empty());
        }
        self.budget.spend(1)?;
        for known in 0..self.functions.len() {
            if rest.starts_with(self.functions[known]) && self.calls_first(known, rest)? {
                return Ok(true);
            }
        }
        if self.functions.len() < NAMES.len() {
            for length in (1..=longest_function(rest)).rev() {
                let ends_run =
                    rest[length - 1] == Move::Forward && rest.get(length) != Some(&Move::Forward);
                if ends_run || self.cuts_anywhere {
                    self.functions.push(&rest[..length]);
                    if self.calls_first(self.functions.len() - 1, rest)? {
                        return Ok(true);
                    }
                    self.functions.pop();
                }
            }
        }
        Ok(false)
    }

    fn calls_first(&mut self, function: usize, rest: &'a [Move]) -> Result<bool> {
        self.calls.push(function);
        let covers = self.covers(&rest[self.functions[function].len()..])?;
        if !covers {
            self.calls.pop();
        }
        Ok(covers)
    }
}

/// The four lines that make the robot follow `route`.
pub fn split(route: &[Move]) -> Result<String> {
    for cuts_anywhere in [false, true] {
        let budget = Budget::new(MOST_TRIES).counting("tries at splitting the route");
        let mut split = Split { functions: Vec::new(), calls: Vec::new(), cuts_anywhere, budget };
        if split.covers(route)? {
            // The robot asks for all three, even if one is never called.
            split.functions.resize(NAMES.len(), &[Move::Left]);
            let main = split.calls.iter().map(|&function| NAMES[function]).join(",");
            return Ok(format!("{main}\n{}", split.functions.into_iter().map(text).join("\n")));
        }
    }
    bail!("the route that goes straight over crossings does not split into three functions")
}
