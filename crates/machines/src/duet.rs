//! The assembly language of 2017's days 18 and 23.
//!
//! There are 26 registers, `a` to `z`, of 64 bits each, and a result that does not fit is an error.
//! `mod` leaves a remainder that is never negative. What `snd` and `rcv` mean is up to the caller.
//!
//! ```
//! use advent_machines::duet::{self, Event, Machine, Opcode};
//!
//! let program = duet::parse("set x 6\nmul x 7\nsnd x", &[Opcode::Set, Opcode::Mul, Opcode::Snd])?;
//! let mut machine = Machine::new(&program);
//! assert_eq!(machine.run(&mut 100)?, Event::Send(42));
//! assert_eq!(machine.run(&mut 100)?, Event::Halt);
//! # Ok::<(), advent_puzzle::Error>(())
//! ```

mod syntax;
#[cfg(test)]
mod tests;

use std::ops::{Index, IndexMut};

use advent_puzzle::{Error, Result};
pub use syntax::{Instruction, Opcode, Operand, Register, parse};

const REGISTERS: usize = 26;

/// Why a machine has stopped. It has already moved past the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A `snd` of this value.
    Send(i64),
    /// A `rcv` that has this operand.
    Receive(Operand),
    /// It has left the program, at either end.
    Halt,
    /// It has used up the steps that it was given.
    OutOfSteps,
}

/// A running program. Index it with a [`Register`].
#[derive(Clone, Debug)]
pub struct Machine {
    /// Each instruction, with its operands as indexes of `values`.
    code: Vec<(Opcode, u32, u32)>,
    /// The registers and then the program's numbers, so that an operand is read without a branch.
    values: Vec<i64>,
    /// The index of the next instruction.
    pub place: usize,
}

impl Machine {
    /// At the first instruction, with every register at 0.
    pub fn new(program: &[Instruction]) -> Self {
        let mut values = vec![0; REGISTERS];
        let mut slot = |operand| match operand {
            Operand::Register(register) => register.0.into(),
            Operand::Number(number) => {
                values.push(number);
                values.len() as u32 - 1
            }
        };
        let compile = |line: &Instruction| (line.opcode, slot(line.x), slot(line.y));
        Self { code: program.iter().map(compile).collect(), values, place: 0 }
    }

    /// Runs up to the next event, and takes one from `steps` for each instruction.
    #[inline(always)]
    pub fn run(&mut self, steps: &mut u64) -> Result<Event> {
        let (code, values) = (&self.code[..], &mut self.values[..]);
        let (mut place, mut left) = (self.place, *steps);
        let outcome = loop {
            let Some(&(opcode, target, source)) = code.get(place) else { break Ok(Event::Halt) };
            if left == 0 {
                break Ok(Event::OutOfSteps);
            }
            (place, left) = (place + 1, left - 1);
            let (x, y) = (values[target as usize], values[source as usize]);
            let result = match opcode {
                Opcode::Set => Some(y),
                Opcode::Add => x.checked_add(y),
                Opcode::Sub => x.checked_sub(y),
                Opcode::Mul => x.checked_mul(y),
                Opcode::Mod if y == 0 => break Err(fault("`mod` divides by zero", place)),
                Opcode::Mod => Some(x.wrapping_rem_euclid(y)),
                Opcode::Jgz if x <= 0 => continue,
                Opcode::Jnz if x == 0 => continue,
                Opcode::Jgz | Opcode::Jnz => {
                    let goal = (place as i64 - 1).wrapping_add(y);
                    place = usize::try_from(goal).unwrap_or(usize::MAX);
                    continue;
                }
                Opcode::Snd => break Ok(Event::Send(x)),
                Opcode::Rcv if target as usize >= REGISTERS => {
                    break Ok(Event::Receive(Operand::Number(x)));
                }
                Opcode::Rcv => break Ok(Event::Receive(Operand::Register(Register(target as u8)))),
            };
            match result {
                Some(result) => values[target as usize] = result,
                None => break Err(fault("the result does not fit 64 bits", place)),
            }
        };
        (self.place, *steps) = (place, left);
        outcome
    }
}

#[cold]
fn fault(cause: &str, line: usize) -> Error {
    Error::new(cause).at(line, 1)
}

impl Index<Register> for Machine {
    type Output = i64;

    #[inline]
    fn index(&self, register: Register) -> &i64 {
        &self.values[usize::from(register.0)]
    }
}

impl IndexMut<Register> for Machine {
    #[inline]
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.values[usize::from(register.0)]
    }
}
