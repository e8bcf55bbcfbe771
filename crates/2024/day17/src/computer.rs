//! The three-bit computer.

use advent_algo::Budget;
use advent_puzzle::{Result, bail};

const MOST_INSTRUCTIONS: u64 = 10_000_000;

pub const ADV: u8 = 0;
pub const BXL: u8 = 1;
pub const BST: u8 = 2;
pub const JNZ: u8 = 3;
pub const BXC: u8 = 4;
pub const OUT: u8 = 5;
pub const BDV: u8 = 6;
pub const CDV: u8 = 7;

pub struct Computer<'a> {
    program: &'a [u8],
    printed: Vec<u8>,
    /// Shared by all its runs.
    budget: Budget,
}

impl<'a> Computer<'a> {
    pub fn new(program: &'a [u8]) -> Self {
        Self {
            program,
            printed: Vec::new(),
            budget: Budget::new(MOST_INSTRUCTIONS).counting("instructions"),
        }
    }

    /// What the program prints, from these registers.
    pub fn run(&mut self, [mut a, mut b, mut c]: [u128; 3]) -> Result<&[u8]> {
        self.printed.clear();
        let mut pointer = 0;
        while let Some(&[opcode, operand]) = self.program.get(pointer..pointer + 2) {
            self.budget.spend(1)?;
            let value = match operand {
                _ if matches!(opcode, BXL | JNZ | BXC) => operand.into(),
                4 => a,
                5 => b,
                6 => c,
                7 => bail!("the instruction at {pointer} has the reserved operand 7"),
                _ => operand.into(),
            };
            let quotient = if value < u128::BITS.into() { a >> value } else { 0 };
            pointer += 2;
            match opcode {
                ADV => a = quotient,
                BXL => b ^= value,
                BST => b = value % 8,
                JNZ if a == 0 => {}
                JNZ => pointer = operand.into(),
                BXC => b ^= c,
                OUT => self.printed.push((value % 8) as u8),
                BDV => b = quotient,
                _ => c = quotient,
            }
        }
        Ok(&self.printed)
    }
}
