//! The Intcode computer of 2019.
//!
//! ```
//! use advent_machines::intcode::{Event, Machine};
//!
//! // Triples each number that it is given, until it is given 0.
//! let mut machine: Machine = "3,15,1006,15,14,102,3,15,15,4,15,1106,0,0,99".parse()?;
//! assert_eq!(machine.run()?, Event::NeedsInput);
//! machine.input(5);
//! assert_eq!(machine.run()?, Event::Output(15));
//!
//! // A clone is one copy of the memory, and goes its own way.
//! assert_eq!(machine.clone().exchange(&[1, 2])?, [3, 6]);
//! assert_eq!(machine.finish(&[7, 0])?, [21]);
//! # Ok::<(), advent_puzzle::Error>(())
//! ```
//!
//! A bad opcode or address, an overflow, and a program that passes [`MOST_CELLS`],
//! [`MOST_OUTPUTS`] or its [steps](Machine::limit_steps) are errors that give the address.

pub mod assembler;
mod forms;
pub mod lockstep;
mod processor;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use advent_puzzle::prelude::*;
use nom::combinator::opt;
use nom::sequence::preceded;
use processor::{Ports, Registers, Stop};

/// Memory grows on demand to this many cells. Real programs use under 10,000.
pub const MOST_CELLS: usize = 1 << 20;
/// The steps that a new machine may take. Real programs take up to about a million.
pub const MOST_STEPS: u64 = 100_000_000;
/// The most values that a program may print between two inputs.
pub const MOST_OUTPUTS: usize = 1 << 20;

/// Memory reaches this far past the last cell that is needed, since a stack soon needs the next.
const SPARE_CELLS: usize = 64;
const CELLS_COPIED_IN_A_STEP: usize = 16;
const OUT_OF_STEPS: &str = "has used all its steps, and may never halt";

/// Why [`Machine::run`] came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The program printed this.
    Output(i64),
    /// The program wants input, and none is waiting.
    NeedsInput,
    /// The program has ended.
    Halted,
}

/// A program, and how far it has run. It is parsed from numbers with commas between them.
#[derive(Clone, Debug)]
pub struct Machine {
    memory: Vec<i64>,
    registers: Registers,
    ports: Ports,
    is_halted: bool,
}

impl FromStr for Machine {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A long program may be wrapped after any comma.
        Self::new(parse_all(separated(",", preceded(opt(literal("\n")), number)), text)?)
    }
}

impl Machine {
    /// A machine about to run `program` from its first cell.
    pub fn new(mut program: Vec<i64>) -> Result<Self> {
        ensure!(program.len() <= MOST_CELLS, "the program is over {MOST_CELLS} cells long");
        program.resize(MOST_CELLS.min(program.len() + SPARE_CELLS), 0);
        let registers = Registers { at: 0, base: 0, steps_left: MOST_STEPS };
        Ok(Self { memory: program, registers, ports: Ports::default(), is_halted: false })
    }

    /// The value at `address`, which is 0 if it was never written.
    pub fn read(&self, address: usize) -> i64 {
        self.memory.get(address).copied().unwrap_or(0)
    }

    /// Changes the value at `address`.
    pub fn write(&mut self, address: usize, value: i64) -> Result<()> {
        self.grow_to(address)?;
        self.memory[address] = value;
        Ok(())
    }

    /// Allows this many more steps. Each instruction is one, and so is each new cell of memory.
    pub fn limit_steps(&mut self, steps: u64) {
        self.registers.steps_left = steps;
    }

    /// Becomes a copy of `other`, but keeps its own allowance of steps. So one limit covers many
    /// runs of a program, and they need no new memory. Copying 16 cells counts as a step.
    pub fn reset_to(&mut self, other: &Self) -> Result<()> {
        let cost = other.memory.len().div_ceil(CELLS_COPIED_IN_A_STEP) as u64;
        let steps_left = self.registers.steps_left.checked_sub(cost);
        let steps_left = steps_left.ok_or_else(|| self.fault(OUT_OF_STEPS))?;
        self.memory.clone_from(&other.memory);
        self.ports.input.clone_from(&other.ports.input);
        self.registers = Registers { steps_left, ..other.registers };
        self.is_halted = other.is_halted;
        Ok(())
    }

    /// Whether this machine is as `earlier` was, so that the same input would have the same effect
    /// on both. Comparing 16 cells counts as a step.
    pub fn repeats(&mut self, earlier: &Self) -> Result<bool> {
        let cost = self.memory.len().div_ceil(CELLS_COPIED_IN_A_STEP) as u64;
        let steps_left = self.registers.steps_left.checked_sub(cost);
        self.registers.steps_left = steps_left.ok_or_else(|| self.fault(OUT_OF_STEPS))?;
        let place = |machine: &Self| (machine.registers.at, machine.registers.base);
        Ok(place(self) == place(earlier)
            && self.is_halted == earlier.is_halted
            && self.ports.input == earlier.ports.input
            && self.memory == earlier.memory)
    }

    /// Whether the program has ended.
    pub fn is_halted(&self) -> bool {
        self.is_halted
    }

    /// Puts `value` at the back of the queue that the program reads.
    #[inline]
    pub fn input(&mut self, value: i64) {
        self.ports.input.push_back(value);
    }

    /// Runs until the program prints a value, lacks an input, or ends.
    pub fn run(&mut self) -> Result<Event> {
        Ok(match self.resume(1, None)? {
            Stop::Printed => Event::Output(self.ports.output[0]),
            Stop::Halted => Event::Halted,
            _ => Event::NeedsInput,
        })
    }

    /// Gives the program `inputs`, and returns all that it prints until it needs more or ends.
    #[inline]
    pub fn exchange(&mut self, inputs: &[i64]) -> Result<&[i64]> {
        for &value in inputs {
            self.input(value);
        }
        self.output_until(None)
    }

    /// Runs until the program prints a newline, lacks an input, or ends. Returns what it printed,
    /// which must be ASCII, with any newline. So it is empty only if the program can go no further.
    pub fn read_line(&mut self) -> Result<String> {
        let output = self.output_until(Some(b'\n'.into()))?;
        match output.iter().copied().find(|value| !(0..128).contains(value)) {
            Some(value) => Err(self.fault(&format!("has printed {value}, which is not ASCII"))),
            None => Ok(output.iter().map(|&value| char::from(value as u8)).collect()),
        }
    }

    /// Like [`exchange`](Self::exchange), but the program must end.
    pub fn finish(&mut self, inputs: &[i64]) -> Result<&[i64]> {
        self.exchange(inputs)?;
        if !self.is_halted {
            return Err(self.fault("wants more input than there is"));
        }
        Ok(&self.ports.output)
    }

    /// An [`exchange`](Self::exchange) of text. Returns the ASCII that the program prints, and the
    /// last other value, if it prints any.
    pub fn converse(&mut self, text: &str) -> Result<(String, Option<i64>)> {
        self.ports.input.extend(text.bytes().map(i64::from));
        let output = self.exchange(&[])?;
        let (mut reply, mut number) = (String::with_capacity(output.len()), None);
        for &value in output {
            match value {
                0..128 => reply.push(char::from(value as u8)),
                _ => number = Some(value),
            }
        }
        Ok((reply, number))
    }

    #[inline]
    fn output_until(&mut self, last_output: Option<i64>) -> Result<&[i64]> {
        self.resume(MOST_OUTPUTS + 1, last_output)?;
        if self.ports.output.len() > MOST_OUTPUTS {
            return Err(self.fault(&format!("prints over {MOST_OUTPUTS} values at once")));
        }
        Ok(&self.ports.output)
    }

    /// Runs until the program has printed `most_outputs` or `last_output`, lacks an input, or ends.
    #[inline]
    fn resume(&mut self, most_outputs: usize, last_output: Option<i64>) -> Result<Stop> {
        self.ports.output.clear();
        (self.ports.most_outputs, self.ports.last_output) = (most_outputs, last_output);
        loop {
            match processor::run(&mut self.memory, &mut self.registers, &mut self.ports) {
                stop @ (Stop::Printed | Stop::NeedsInput | Stop::Halted) => {
                    self.is_halted = stop == Stop::Halted;
                    return Ok(stop);
                }
                trouble => self.recover(trouble)?,
            }
        }
    }

    #[cold]
    fn recover(&mut self, trouble: Stop) -> Result<()> {
        let opcode = self.read(self.registers.at);
        match trouble {
            Stop::Beyond(address) => self.grow_to(address),
            Stop::Overflow => Err(self.fault("makes a number that needs over 64 bits")),
            Stop::BadOpcode => Err(self.fault(&format!("has the bad opcode {opcode}"))),
            _ => Err(self.fault(OUT_OF_STEPS)),
        }
    }

    fn grow_to(&mut self, address: usize) -> Result<()> {
        if address >= MOST_CELLS {
            let (address, last) = (address as i64, MOST_CELLS - 1);
            return Err(self.fault(&format!("uses address {address}, outside 0 to {last}")));
        }
        if address >= self.memory.len() {
            let length = MOST_CELLS.min(address + SPARE_CELLS);
            let cost = (length - self.memory.len()) as u64;
            let Some(steps_left) = self.registers.steps_left.checked_sub(cost) else {
                return Err(self.fault(&format!("has too few steps left to reach {address}")));
            };
            self.registers.steps_left = steps_left;
            self.memory.resize(length, 0);
        }
        Ok(())
    }

    #[cold]
    fn fault(&self, what: &str) -> Error {
        Error::new(format!("at address {}, the program {what}", self.registers.at))
    }
}
