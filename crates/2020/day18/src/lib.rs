//! # [Operation Order](https://adventofcode.com/2020/day/18)
//!
//! Work out sums and products under two odd precedences: strictly from left to right, and then with
//! `+` before `*`.
//!
//! One pass does both. Under either rule, all that an unfinished expression can do to its next
//! operand is add something to it and multiply it by something, so two numbers hold its state.
//! A bracket puts that state on a stack, which is a vector and not the call stack.

mod sample;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;

use advent_puzzle::prelude::*;

const MOST_NESTING: usize = 10_000;
/// Arithmetic stops here. No operation but multiplying by 0 leads back down, and that is exact.
const TOO_LARGE: u64 = u64::MAX;

/// An expression's value from left to right, and with addition first.
type Values = [u64; 2];

/// An expression that awaits an operand. With it, its value is `factor * (term + operand)`.
#[derive(Clone, Copy)]
struct Pending {
    factor: Values,
    term: Values,
}

impl Pending {
    const EMPTY: Self = Self { factor: [1; 2], term: [0; 2] };

    #[inline(always)]
    fn finish(self, operand: Values) -> Values {
        [0, 1].map(|rule| {
            self.factor[rule].saturating_mul(self.term[rule].saturating_add(operand[rule]))
        })
    }

    /// Takes an operand and the operator after it. Only `+` tells the two rules apart.
    #[inline(always)]
    fn then(self, operand: Values, is_plus: bool) -> Self {
        let (values, sum) = (self.finish(operand), self.term[1].saturating_add(operand[1]));
        let choose = |plus: u64, times: u64| select_unpredictable(is_plus, plus, times);
        Self {
            factor: [choose(1, values[0]), choose(self.factor[1], values[1])],
            term: [choose(values[0], 0), choose(sum, 0)],
        }
    }
}

/// The values of each line.
pub struct Homework(Vec<Values>);

fn expression<'a>(input: &'a str, outer: &mut Vec<Pending>) -> Parsed<'a, Values> {
    let from = |ahead: &[u8]| &input[input.len() - ahead.len()..];
    let (mut ahead, mut pending) = (input.as_bytes(), Pending::EMPTY);
    loop {
        let mut operand = loop {
            match *ahead {
                [digit @ b'0'..=b'9', ..b'0', ..] => {
                    ahead = &ahead[1..];
                    break [u64::from(digit - b'0'); 2];
                }
                [b'(', ..] if outer.len() == MOST_NESTING => {
                    return Err(reject(
                        from(ahead),
                        format!("brackets may nest {MOST_NESTING} deep"),
                    ));
                }
                [b'(', ..] => outer.push(std::mem::replace(&mut pending, Pending::EMPTY)),
                [b' ', ..] => {}
                _ => {
                    let (rest, value) = context("a number or `(`", number).parse(from(ahead))?;
                    ahead = rest.as_bytes();
                    break [value; 2];
                }
            }
            ahead = &ahead[1..];
        };
        let is_plus = loop {
            // `*` and `+` differ in one bit, so one branch takes both.
            if let [b' ', sign, b' ', ..] = *ahead
                && sign | 1 == b'+'
            {
                ahead = &ahead[3..];
                break sign == b'+';
            }
            match *ahead {
                [b')', ..] => {
                    operand = pending.finish(operand);
                    pending = outer
                        .pop()
                        .ok_or_else(|| reject(from(ahead), "this `)` closes nothing"))?;
                }
                [] | [b'\n', ..] if outer.is_empty() => {
                    return Ok((from(ahead), pending.finish(operand)));
                }
                [] | [b'\n', ..] => {
                    return Err(reject(from(ahead), "the line ends with a `(` still open"));
                }
                [b' ', ..] => {}
                _ => {
                    let (rest, is_plus) = bare_operator(from(ahead))?;
                    ahead = rest.as_bytes();
                    break is_plus;
                }
            }
            ahead = &ahead[1..];
        };
        pending = pending.then(operand, is_plus);
    }
}

/// An operator without its usual spaces, and whether it is `+`.
#[cold]
fn bare_operator(input: &str) -> Parsed<'_, bool> {
    let read = |sign: u8| b"+*".contains(&sign).then_some(sign == b'+');
    one_byte("`+`, `*` or `)`", read).parse(input)
}

/// Reads and works out one expression a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Homework> {
    let mut outer = Vec::new();
    parse_all(lines(|line| expression(line, &mut outer)), input).map(Homework)
}

/// The sum of the lines, each worked out from left to right.
#[aoc(day18, part1)]
pub fn part1(homework: &Homework) -> Result<u128> {
    total(homework, 0)
}

/// The sum of the lines, each worked out with addition first.
#[aoc(day18, part2)]
pub fn part2(homework: &Homework) -> Result<u128> {
    total(homework, 1)
}

fn total(homework: &Homework, rule: usize) -> Result<u128> {
    let values = homework.0.iter().map(|values| values[rule]);
    if let Some(line) = values.clone().position(|value| value == TOO_LARGE) {
        return Err(Error::new(format!("a line's value must be below {TOO_LARGE}")).at(line + 1, 1));
    }
    Ok(values.map(u128::from).sum())
}

day!(2020, 18, "Operation Order");
