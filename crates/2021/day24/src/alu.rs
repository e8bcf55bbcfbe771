//! The instructions: how they are written and what they do.

use std::fmt;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;

/// An index into [`NAMES`].
pub type Register = usize;

pub const W: Register = 0;
pub const X: Register = 1;
pub const Y: Register = 2;
pub const Z: Register = 3;
const NAMES: [char; 4] = ['w', 'x', 'y', 'z'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instruction {
    Input(Register),
    Apply(Operation, Register, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Mul,
    Div,
    Mod,
    Eql,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    Register(Register),
    Number(i64),
}

pub fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let operation = match input.get(..4) {
        Some("inp ") => return register.map(Instruction::Input).parse(&input[4..]),
        Some("add ") => Operation::Add,
        Some("mul ") => Operation::Mul,
        Some("div ") => Operation::Div,
        Some("mod ") => Operation::Mod,
        Some("eql ") => Operation::Eql,
        _ => return Err(reject(input, "expected `inp`, `add`, `mul`, `div`, `mod` or `eql`")),
    };
    let constant = number::<i32>.map(|constant| Operand::Number(constant.into()));
    let operand =
        context("a register or a number", alt((register.map(Operand::Register), constant)));
    (register, preceded(literal(" "), operand))
        .map(|(target, operand)| Instruction::Apply(operation, target, operand))
        .parse(&input[4..])
}

#[inline]
fn register(input: &str) -> Parsed<'_, Register> {
    let index = |byte| matches!(byte, b'w'..=b'z').then(|| usize::from(byte - b'w'));
    one_byte("a register from `w` to `z`", index).parse(input)
}

/// Whether `program` runs to its end on `digits` and leaves `z` at zero.
pub fn accepts(program: &[Instruction], digits: &[i64]) -> bool {
    run(program, digits).is_some_and(|registers| registers[Z] == 0)
}

/// The final registers, or `None` after a crash or an overflow.
fn run(program: &[Instruction], digits: &[i64]) -> Option<[i64; 4]> {
    let (mut registers, mut digits) = ([0_i64; 4], digits.iter());
    for &instruction in program {
        match instruction {
            Instruction::Input(target) => registers[target] = *digits.next()?,
            Instruction::Apply(operation, target, operand) => {
                let left = registers[target];
                let right = match operand {
                    Operand::Register(source) => registers[source],
                    Operand::Number(constant) => constant,
                };
                registers[target] = match operation {
                    Operation::Add => left.checked_add(right)?,
                    Operation::Mul => left.checked_mul(right)?,
                    Operation::Div => left.checked_div(right)?,
                    Operation::Mod => (left >= 0 && right > 0).then(|| left % right)?,
                    Operation::Eql => (left == right).into(),
                };
            }
        }
    }
    Some(registers)
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Input(target) => write!(f, "inp {}", NAMES[target]),
            Self::Apply(operation, target, operand) => {
                write!(f, "{} {} ", format!("{operation:?}").to_lowercase(), NAMES[target])?;
                match operand {
                    Operand::Register(source) => NAMES[source].fmt(f),
                    Operand::Number(constant) => constant.fmt(f),
                }
            }
        }
    }
}
