//! From hexadecimal digits to packets.

use advent_puzzle::{Error, Result};

use crate::{Body, Operator, Packet};

/// How deep packets may nest.
pub const DEEPEST: usize = 1000;

/// The packet that `digits` spell.
pub fn decode(digits: &str) -> Result<Packet> {
    let nibbles = digits.chars().filter_map(|digit| digit.to_digit(16));
    let bits = nibbles.flat_map(|nibble| [8, 4, 2, 1].map(|bit| nibble & bit != 0)).collect();
    let mut decoder = Decoder { bits, position: 0 };
    let packet = decoder.packet(1)?;
    while decoder.position < decoder.bits.len() {
        let column = decoder.column();
        if decoder.take(1)? != 0 {
            return Err(Error::new("only zeros may follow the outermost packet").at(1, column));
        }
    }
    Ok(packet)
}

struct Decoder {
    bits: Vec<bool>,
    /// How many bits have been taken.
    position: usize,
}

impl Decoder {
    fn column(&self) -> usize {
        self.position / 4 + 1
    }

    /// The next `count` bits, as a number.
    fn take(&mut self, count: usize) -> Result<usize> {
        let Some(bits) = self.bits[self.position..].get(..count) else {
            let end = self.bits.len() / 4 + 1;
            return Err(Error::new("the transmission ends in the middle of a packet").at(1, end));
        };
        self.position += count;
        Ok(bits.iter().fold(0, |number, &bit| 2 * number + usize::from(bit)))
    }

    fn packet(&mut self, depth: usize) -> Result<Packet> {
        let column = self.column();
        if depth > DEEPEST {
            return Err(Error::new(format!("packets nest more than {DEEPEST} deep")).at(1, column));
        }
        let version = self.take(3)? as u8;
        let operator = match self.take(3)? {
            0 => Some(Operator::Sum),
            1 => Some(Operator::Product),
            2 => Some(Operator::Minimum),
            3 => Some(Operator::Maximum),
            4 => None,
            5 => Some(Operator::Greater),
            6 => Some(Operator::Less),
            _ => Some(Operator::Equal),
        };
        let body = match operator {
            None => Body::Literal(self.literal()?),
            Some(operator) => Body::Operator { operator, operands: self.operands(column, depth)? },
        };
        Ok(Packet { column, version, body })
    }

    fn literal(&mut self) -> Result<Option<u128>> {
        let (mut value, mut fits) = (0_u128, true);
        loop {
            let group = self.take(5)?;
            fits &= value.leading_zeros() >= 4;
            value = value << 4 | (group & 15) as u128;
            if group < 16 {
                return Ok(fits.then_some(value));
            }
        }
    }

    /// The packets inside the operator at `column`.
    fn operands(&mut self, column: usize, depth: usize) -> Result<Vec<Packet>> {
        let refuse = |cause| Err(Error::new(cause).at(1, column));
        let mut operands = Vec::new();
        if self.take(1)? == 0 {
            let end = self.take(15)? + self.position;
            while self.position < end {
                operands.push(self.packet(depth + 1)?);
            }
            if self.position > end {
                return refuse("the packets inside this one run past its stated length");
            }
        } else {
            for _ in 0..self.take(11)? {
                operands.push(self.packet(depth + 1)?);
            }
        }
        if operands.is_empty() {
            refuse("this operator has no packet inside it")
        } else {
            Ok(operands)
        }
    }
}
