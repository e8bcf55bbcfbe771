//! The instructions, and their text.

use std::str::FromStr;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::separated_pair;

const MOST_LINES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(usize),
    Number(i64),
}

impl Operand {
    pub fn value(self, registers: &[i64; 4]) -> i64 {
        match self {
            Self::Register(register) => registers[register],
            Self::Number(number) => number,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    Copy(Operand, Operand),
    /// `inc` with 1, and `dec` with -1.
    Add(Operand, i64),
    Jump(Operand, Operand),
    Toggle(Operand),
    Out(Operand),
}

impl Instruction {
    pub fn toggled(self) -> Self {
        match self {
            Self::Add(only, 1) => Self::Add(only, -1),
            Self::Add(only, _) | Self::Toggle(only) | Self::Out(only) => Self::Add(only, 1),
            Self::Jump(first, second) => Self::Copy(first, second),
            Self::Copy(first, second) => Self::Jump(first, second),
        }
    }
}

/// At most 1,000 lines of `cpy`, `inc`, `dec`, `jnz`, `tgl` and `out`. Read one with `str::parse`.
#[derive(Clone, Debug)]
pub struct Program(pub(super) Vec<Instruction>);

impl FromStr for Program {
    type Err = Error;

    fn from_str(input: &str) -> Result<Self> {
        let code = parse_all(lines(instruction), input)?;
        ensure!(
            code.len() <= MOST_LINES,
            "there are {} lines; the limit is {MOST_LINES}",
            code.len()
        );
        Ok(Self(code))
    }
}

fn register(input: &str) -> Parsed<'_, Operand> {
    let read = |byte| b"abcd".iter().position(|&name| name == byte).map(Operand::Register);
    one_byte("a register from `a` to `d`", read).parse(input)
}

fn operand(input: &str) -> Parsed<'_, Operand> {
    context("a register or a number", alt((register, number.map(Operand::Number)))).parse(input)
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let names = ["cpy ", "inc ", "dec ", "jnz ", "tgl ", "out "].map(literal);
    let (rest, name) = context("an instruction", alt(names)).parse(input)?;
    match name {
        "cpy " => separated_pair(operand, literal(" "), register)
            .map(|(from, to)| Instruction::Copy(from, to))
            .parse(rest),
        "inc " => register.map(|only| Instruction::Add(only, 1)).parse(rest),
        "dec " => register.map(|only| Instruction::Add(only, -1)).parse(rest),
        "jnz " => separated_pair(operand, literal(" "), operand)
            .map(|(test, offset)| Instruction::Jump(test, offset))
            .parse(rest),
        "tgl " => operand.map(Instruction::Toggle).parse(rest),
        _ => operand.map(Instruction::Out).parse(rest),
    }
}
