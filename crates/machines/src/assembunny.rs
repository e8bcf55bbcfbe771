//! Assembunny, the language of 2016's days 12, 23 and 25.
//!
//! It can only count up and down, so its programs add, multiply and divide with loops. The machine
//! knows those loops and does each in one step. It looks for them in the code as it stands when it
//! gets there, so a loop that `tgl` has made, changed or broken needs no special care.
//!
//! ```
//! use advent_machines::assembunny::{Machine, Program};
//!
//! let doubler: Program = "cpy a b\ninc a\ndec b\njnz b -2\nout a".parse()?;
//! let mut machine = Machine::new(&doubler, [4_000_000_000, 0, 0, 0]);
//! assert_eq!(machine.next_output()?, Some(8_000_000_000));
//! assert_eq!(machine.finish()?, [8_000_000_000, 0, 0, 0]);
//! # Ok::<(), advent_puzzle::Error>(())
//! ```

mod loops;
mod program;
#[cfg(test)]
mod tests;

use advent_puzzle::{Error, Result, ensure};
pub use program::Program;
use program::{Instruction, Operand};

const MOST_STEPS: u64 = 50_000_000;
/// Stands for any line that has no index.
const OUTSIDE: usize = usize::MAX;

/// What came of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It sent nothing.
    Silent,
    /// It sent this value.
    Sent(i64),
    /// There was no line left to carry out.
    Halted,
}

/// A running program. It stops with an error if a register outgrows 64 bits, or after 50 million
/// steps, where a loop that it knows counts as one.
#[derive(Clone, Debug)]
pub struct Machine {
    registers: [i64; 4],
    line: usize,
    code: Vec<Instruction>,
    steps: u64,
}

impl Machine {
    /// A machine at the program's start, with these values in `a` to `d`.
    pub fn new(program: &Program, registers: [i64; 4]) -> Self {
        Self { registers, line: 0, code: program.0.clone(), steps: 0 }
    }

    /// Carries out one line, or one whole loop that it knows.
    #[inline]
    pub fn step(&mut self) -> Result<Step> {
        let Some(&instruction) = self.code.get(self.line) else { return Ok(Step::Halted) };
        self.steps += 1;
        ensure!(self.steps <= MOST_STEPS, "the program does not halt within {MOST_STEPS} steps");
        if let Some(length) = loops::skip(&self.code[self.line..], &mut self.registers) {
            self.line += length;
            return Ok(Step::Silent);
        }
        Ok(self.execute(instruction)?.map_or(Step::Silent, Step::Sent))
    }

    /// Runs until the program sends a value, or gives `None` if it halts first.
    pub fn next_output(&mut self) -> Result<Option<i64>> {
        loop {
            match self.step()? {
                Step::Silent => {}
                Step::Sent(output) => return Ok(Some(output)),
                Step::Halted => return Ok(None),
            }
        }
    }

    /// Whether it halts within so many steps, and not by a jump to before its first line.
    pub fn reaches_end_within(mut self, steps: u64) -> bool {
        (0..steps).all(|_| self.step().is_ok()) && (self.code.len()..OUTSIDE).contains(&self.line)
    }

    /// Runs until the program halts, whatever it sends, and gives the registers.
    pub fn finish(mut self) -> Result<[i64; 4]> {
        while self.next_output()?.is_some() {}
        Ok(self.registers)
    }

    /// The steps that it has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether the two have the same registers, code and place in it, and so the same future.
    pub fn has_state_of(&self, other: &Self) -> bool {
        (self.registers, self.line, &self.code) == (other.registers, other.line, &other.code)
    }

    #[inline]
    fn execute(&mut self, instruction: Instruction) -> Result<Option<i64>> {
        let (line, registers) = (self.line, self.registers);
        // A line before the first is as far outside the program as one past the last.
        let line_at = |offset: Operand| {
            let target = (line as i64).checked_add(offset.value(&registers));
            target.and_then(|target| usize::try_from(target).ok()).unwrap_or(OUTSIDE)
        };
        self.line += 1;
        match instruction {
            Instruction::Copy(from, Operand::Register(to)) => {
                self.registers[to] = from.value(&registers);
            }
            Instruction::Add(Operand::Register(to), one) => {
                let overflow = || Error::new("the register outgrows 64 bits").at(line + 1, 1);
                self.registers[to] = registers[to].checked_add(one).ok_or_else(overflow)?;
            }
            Instruction::Jump(test, offset) if test.value(&registers) != 0 => {
                self.line = line_at(offset);
            }
            Instruction::Toggle(offset) => {
                if let Some(target) = self.code.get_mut(line_at(offset)) {
                    *target = target.toggled();
                }
            }
            Instruction::Out(signal) => return Ok(Some(signal.value(&registers))),
            // A jump that is not taken, or a write to a number, which toggling can make.
            Instruction::Jump(..) | Instruction::Copy(..) | Instruction::Add(..) => {}
        }
        Ok(None)
    }
}
