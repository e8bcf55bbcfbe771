//! The wrist device of 2018: sixteen operations on registers, one of which may steer the program.
//!
//! Two slow loops, a division and a sum of divisors, are recognised instruction by instruction and
//! done at once. Everything else is run as written. [`Program::rehash`] recognises a third.
//!
//! Limits: registers hold 64 bits without a sign, and a [`Device`] takes 50,000,000 steps.
//!
//! ```
//! use advent_machines::wrist::{Device, Program};
//!
//! let program = Program::parse("#ip 5\nseti 6 0 1\nmuli 1 7 0")?;
//! let mut device = Device::new(&program, 0);
//! device.run()?;
//! assert_eq!(device.registers()[0], 42);
//! # Ok::<(), advent_puzzle::Error>(())
//! ```

mod instruction;
mod loops;
mod pattern;
mod rehash;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
pub use instruction::{Instruction, Operation};
use loops::Loop;
use nom::sequence::{delimited, preceded};

const REGISTERS: usize = 6;
/// Far more than a real program takes, once its loops are recognised.
const MOST_STEPS: u64 = if cfg!(test) { 1_000_000 } else { 50_000_000 };

type Registers = [u64; REGISTERS];

/// Instructions for six registers, one of which is bound to the instruction pointer.
#[derive(Clone, Debug)]
pub struct Program {
    pointer: usize,
    instructions: Vec<Instruction>,
    /// The loop that begins at each address.
    loops: Vec<Option<Loop>>,
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let operation = context("an operation", word.map_opt(Operation::named));
    let operand = || preceded(literal(" "), number);
    let (rest, (operation, a, b, c)) = (operation, operand(), operand(), operand()).parse(input)?;
    let instruction = Instruction { operation, a, b, c };
    if instruction.registers().any(|register| register >= REGISTERS as u64) {
        return Err(reject(input, format!("registers are numbered from 0 to {}", REGISTERS - 1)));
    }
    Ok((rest, instruction))
}

impl Program {
    /// Reads `#ip` and a register, and then one instruction a line.
    pub fn parse(input: &str) -> Result<Self> {
        let binding = delimited(literal("#ip "), number_in(0..=REGISTERS - 1), newline);
        let (pointer, instructions) = parse_all((binding, lines(instruction)), input)?;
        let loops = (0..instructions.len()).map(|start| Loop::at(&instructions, start, pointer));
        Ok(Self { pointer, loops: loops.collect(), instructions })
    }

    /// The register that is bound to the instruction pointer.
    pub fn pointer(&self) -> usize {
        self.pointer
    }

    /// The instructions, by address.
    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions
    }
}

/// A program under way.
#[derive(Clone, Debug)]
pub struct Device<'a> {
    program: &'a Program,
    registers: Registers,
    address: usize,
    steps: u64,
}

impl<'a> Device<'a> {
    /// A device at the first instruction, with `first` in register 0 and zero in the others.
    pub fn new(program: &'a Program, first: u64) -> Self {
        Self { program, registers: [first, 0, 0, 0, 0, 0], address: 0, steps: 0 }
    }

    /// What the registers hold.
    pub fn registers(&self) -> &[u64; 6] {
        &self.registers
    }

    /// Runs until the program halts.
    pub fn run(&mut self) -> Result<()> {
        self.run_to(usize::MAX)?;
        Ok(())
    }

    /// Takes a step, and runs on until the instruction at `stop` is next, or else the program
    /// halts. Says whether it came to `stop`.
    pub fn run_to(&mut self, stop: usize) -> Result<bool> {
        let Program { pointer, instructions, loops } = self.program;
        let (mut address, mut steps) = (self.address, self.steps);
        let mut has_arrived = false;
        while !has_arrived && let Some(instruction) = instructions.get(address) {
            ensure!(steps < MOST_STEPS, "the program is still running after {MOST_STEPS} steps");
            let overflow = move || Error::new("a register outgrows 64 bits").at(address + 2, 1);
            let registers = &mut self.registers;
            registers[*pointer] = address as u64;
            let last = match &loops[address] {
                Some(known) if !(address + 1..=known.last).contains(&stop) => {
                    steps += known.run(registers).ok_or_else(overflow)?;
                    registers[*pointer] = known.last as u64;
                    known.last
                }
                _ => {
                    steps += 1;
                    instruction.execute(registers).ok_or_else(overflow)?;
                    if instruction.c == *pointer as u64 {
                        usize::try_from(registers[*pointer]).unwrap_or(usize::MAX)
                    } else {
                        address
                    }
                }
            };
            address = last.saturating_add(1);
            has_arrived = address == stop && stop < instructions.len();
        }
        (self.address, self.steps) = (address, steps);
        Ok(has_arrived)
    }
}
