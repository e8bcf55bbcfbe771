//! # [Packet Decoder](https://adventofcode.com/2021/day/16)
//!
//! A line of hexadecimal spells out nested packets of bits: each has a version, and is a number or
//! an operator over the packets inside it. Add up the versions, then work out the expression.
//!
//! **A function that reads one packet calls itself for the packets inside, which gives a tree.**
//!
//! Techniques: parsing, recursion.
//!
//! Limits: packets nest up to 1,000 deep, and only zeros may follow the outermost. In part 2 every
//! value must fit 128 bits, and a comparison needs two operands.

mod decoder;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// A number, or an operator with the packets inside it.
pub struct Packet {
    /// The column of the digit that holds its first bit.
    column: usize,
    version: u8,
    body: Body,
}

enum Body {
    /// `None` if it is too large.
    Literal(Option<u128>),
    Operator {
        operator: Operator,
        operands: Vec<Packet>,
    },
}

#[derive(Clone, Copy)]
enum Operator {
    Sum,
    Product,
    Minimum,
    Maximum,
    Greater,
    Less,
    Equal,
}

const TOO_LARGE: &str = "this packet's value does not fit in 128 bits";

impl Operator {
    /// The decoder leaves no operator without an operand.
    fn apply(self, operands: &[u128]) -> Result<u128, &'static str> {
        let mut values = operands.iter().copied();
        match (self, operands) {
            (Self::Sum, _) => values.try_fold(0, u128::checked_add).ok_or(TOO_LARGE),
            (Self::Product, _) if operands.contains(&0) => Ok(0),
            (Self::Product, _) => values.try_fold(1, u128::checked_mul).ok_or(TOO_LARGE),
            (Self::Minimum, _) => Ok(values.fold(u128::MAX, u128::min)),
            (Self::Maximum, _) => Ok(values.fold(0, u128::max)),
            (Self::Greater, [first, second]) => Ok((first > second).into()),
            (Self::Less, [first, second]) => Ok((first < second).into()),
            (Self::Equal, [first, second]) => Ok((first == second).into()),
            _ => Err("a comparison needs exactly two packets inside it"),
        }
    }
}

impl Packet {
    fn sum_of_versions(&self) -> u64 {
        let inside = match &self.body {
            Body::Literal(_) => 0,
            Body::Operator { operands, .. } => operands.iter().map(Self::sum_of_versions).sum(),
        };
        u64::from(self.version) + inside
    }

    fn value(&self) -> Result<u128> {
        let value = match &self.body {
            Body::Literal(value) => value.ok_or(TOO_LARGE),
            Body::Operator { operator, operands } => {
                let mut values = Vec::new();
                for operand in operands {
                    values.push(operand.value()?);
                }
                operator.apply(&values)
            }
        };
        value.map_err(|cause| Error::new(cause).at(1, self.column))
    }
}

/// Reads one packet, in hexadecimal.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Packet> {
    let digits = parse_all(run_of("a hexadecimal digit", |byte| byte.is_ascii_hexdigit()), input)?;
    decoder::decode(digits)
}

/// The sum of all versions.
#[aoc(day16, part1)]
pub fn part1(packet: &Packet) -> u64 {
    packet.sum_of_versions()
}

/// The value of the outermost packet.
#[aoc(day16, part2)]
pub fn part2(packet: &Packet) -> Result<u128> {
    packet.value()
}

day!(2021, 16, "Packet Decoder", lesson: include_str!("../README.md"), small: sample::small);
