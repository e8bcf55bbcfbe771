//! # [Arithmetic Logic Unit](https://adventofcode.com/2021/day/24)
//!
//! A program reads fourteen digits and accepts them if it ends with `z` at zero. Find the largest
//! and the smallest number that it accepts.
//!
//! **The program keeps a stack in base 26, which ties its digits into pairs with a fixed
//! difference.** Every instruction is checked against that shape, and each answer is run through
//! the program.
//!
//! Techniques: program analysis, stacks.
//!
//! Limits: the program must be 14 blocks of the known 18 instructions, each dividing `z` by 1 or 26
//! and never popping an empty stack. No offset may be negative, and a block that pushes adds at
//! least 10 to `x` and has an offset of at most 16. Samples do not scale.

mod alu;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use alu::Operand::{Number, Register};
use alu::Operation::{Add, Div, Eql, Mod, Mul};
use alu::{Instruction, W, X, Y, Z};

const DIGITS: usize = 14;
const BLOCK: usize = 18;
const BASE: i64 = 26;
/// Where in a block its three constants are.
const DIVISOR_AT: usize = 4;
const SHIFT_AT: usize = 5;
const OFFSET_AT: usize = 15;

/// The checking program.
pub struct Monad(Vec<Instruction>);

/// The digit at place `later` must be the one at `earlier` plus `difference`.
struct Pair {
    earlier: usize,
    later: usize,
    difference: i64,
}

/// The code for one digit.
fn block(divisor: i64, shift: i64, offset: i64) -> [Instruction; BLOCK] {
    use Instruction::{Apply, Input};
    [
        Input(W),
        Apply(Mul, X, Number(0)),
        Apply(Add, X, Register(Z)),
        Apply(Mod, X, Number(BASE)),
        Apply(Div, Z, Number(divisor)),
        Apply(Add, X, Number(shift)),
        Apply(Eql, X, Register(W)),
        Apply(Eql, X, Number(0)),
        Apply(Mul, Y, Number(0)),
        Apply(Add, Y, Number(BASE - 1)),
        Apply(Mul, Y, Register(X)),
        Apply(Add, Y, Number(1)),
        Apply(Mul, Z, Register(Y)),
        Apply(Mul, Y, Number(0)),
        Apply(Add, Y, Register(W)),
        Apply(Add, Y, Number(offset)),
        Apply(Mul, Y, Register(X)),
        Apply(Add, Z, Register(Y)),
    ]
}

/// Checks the program's shape, and matches each block that pops with the one that pushed.
fn pairs(program: &[Instruction]) -> Result<Vec<Pair>> {
    let (mut stack, mut pairs) = (Vec::new(), Vec::new());
    for (place, code) in program.chunks_exact(BLOCK).enumerate() {
        let refuse = |index: usize, cause: &str| {
            let message = format!("the program lacks the known shape: {cause}");
            Err(Error::new(message).at(place * BLOCK + index + 1, 1))
        };
        let [divisor, shift, offset] = [DIVISOR_AT, SHIFT_AT, OFFSET_AT].map(|at| match code[at] {
            Instruction::Apply(_, _, Number(constant)) => constant,
            _ => 0,
        });
        let expected = block(divisor, shift, offset);
        if let Some(index) = (0..BLOCK).find(|&index| code[index] != expected[index]) {
            return refuse(index, &format!("expected an instruction like `{}`", expected[index]));
        }
        match divisor {
            _ if offset < 0 => return refuse(OFFSET_AT, "a negative offset could push zero"),
            1 if offset + 9 >= BASE => return refuse(OFFSET_AT, "an offset over 16 could carry"),
            1 if shift <= 9 => return refuse(SHIFT_AT, "a block that pushes must add at least 10"),
            1 => stack.push((place, offset)),
            BASE => match stack.pop() {
                Some((earlier, offset)) => {
                    pairs.push(Pair { earlier, later: place, difference: offset + shift });
                }
                None => return refuse(DIVISOR_AT, "this pops more than was pushed"),
            },
            _ => return refuse(DIVISOR_AT, "`z` must be divided by 1 or 26"),
        }
    }
    ensure!(
        program.len() == DIGITS * BLOCK,
        "the program lacks the known shape: it has {} instructions, not {DIGITS} blocks of {BLOCK}",
        program.len()
    );
    ensure!(stack.is_empty(), "no number is accepted: the program pushes more than it pops");
    Ok(pairs)
}

impl Monad {
    /// `choose` picks the earlier digit of a pair, given the pair's difference.
    fn model_number(&self, choose: fn(i64) -> i64) -> Result<i64> {
        let mut digits = [0; DIGITS];
        for Pair { earlier, later, difference } in pairs(&self.0)? {
            ensure!(
                difference.abs() < 9,
                "no number is accepted: digits {} and {} would have to differ by {}",
                earlier + 1,
                later + 1,
                difference.abs()
            );
            digits[earlier] = choose(difference);
            digits[later] = digits[earlier] + difference;
        }
        let number = digits.iter().fold(0, |number, digit| 10 * number + digit);
        ensure!(alu::accepts(&self.0, &digits), "the program does not accept {number}");
        Ok(number)
    }
}

/// Reads an instruction a line.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Monad> {
    parse_all(lines(alu::instruction), input).map(Monad)
}

/// The largest number that is accepted.
#[aoc(day24, part1)]
pub fn part1(monad: &Monad) -> Result<i64> {
    monad.model_number(|difference| 9 - difference.max(0))
}

/// The smallest number that is accepted.
#[aoc(day24, part2)]
pub fn part2(monad: &Monad) -> Result<i64> {
    monad.model_number(|difference| 1 - difference.min(0))
}

day!(2021, 24, "Arithmetic Logic Unit", lesson: include_str!("../README.md"));
