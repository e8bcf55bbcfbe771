//! # [Duet](https://adventofcode.com/2017/day/18)
//!
//! Run a program whose `snd` plays a sound and whose `rcv` recovers the last one. Then run two
//! copies that use them to send each other values, until both are stuck, and count what the second
//! sends.
//!
//! **Each copy reads only its own queue, so the order in which they run makes no difference.** One
//! runs until it has to wait, then the other, until a round passes in which neither sends anything.
//!
//! Techniques: interpreters.
//!
//! Limits: registers fit 64 bits, and a part takes at most 20 million steps. `mod` never leaves a
//! negative remainder. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_machines::duet::Opcode::{Add, Jgz, Mod, Mul, Rcv, Set, Snd};
use advent_machines::duet::{self, Event, Instruction, Machine, Operand, Register};
use advent_puzzle::prelude::*;

const MOST_STEPS: u64 = 20_000_000;

/// The instructions.
pub struct Program(Vec<Instruction>);

/// One of the two copies in part 2.
struct Singer {
    machine: Machine,
    inbox: VecDeque<i64>,
    waiting_to_fill: Option<Register>,
}

impl Singer {
    fn new(program: &Program, id: i64) -> Self {
        let mut machine = Machine::new(&program.0);
        machine[Register::named('p')] = id;
        Self { machine, inbox: VecDeque::new(), waiting_to_fill: None }
    }

    /// Runs until it halts or has to wait, and says how many values it sent.
    fn sing_to(&mut self, partner: &mut Self, steps: &mut u64) -> Result<usize> {
        let unread = partner.inbox.len();
        loop {
            if let Some(register) = self.waiting_to_fill {
                let Some(value) = self.inbox.pop_front() else { break };
                (self.machine[register], self.waiting_to_fill) = (value, None);
            }
            match self.machine.run(steps)? {
                Event::Send(value) => partner.inbox.push_back(value),
                Event::Receive(Operand::Register(name)) => self.waiting_to_fill = Some(name),
                Event::Receive(Operand::Number(_)) => {
                    let error = Error::new("a value can be received only into a register");
                    return Err(error.at(self.machine.place, 5));
                }
                Event::Halt => break,
                Event::OutOfSteps => {
                    bail!("the programs are still running after {MOST_STEPS} steps")
                }
            }
        }
        Ok(partner.inbox.len() - unread)
    }
}

/// Reads an instruction a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Program> {
    duet::parse(input, &[Snd, Set, Add, Mul, Mod, Rcv, Jgz]).map(Program)
}

/// The first sound that is recovered.
#[aoc(day18, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    let (mut machine, mut steps, mut sound) = (Machine::new(&program.0), MOST_STEPS, None);
    loop {
        match machine.run(&mut steps)? {
            Event::Send(frequency) => sound = Some(frequency),
            Event::Receive(Operand::Number(0)) => {}
            Event::Receive(Operand::Register(register)) if machine[register] == 0 => {}
            Event::Receive(_) => {
                return sound
                    .ok_or(Error::new("no sound has been played yet").at(machine.place, 1));
            }
            Event::Halt => bail!("the program ends without recovering a sound"),
            Event::OutOfSteps => bail!("no sound is recovered within {MOST_STEPS} steps"),
        }
    }
}

/// How many values program 1 sends.
#[aoc(day18, part2, plain)]
pub fn part2_plain(program: &Program) -> Result<usize> {
    let [mut zero, mut one] = [0, 1].map(|id| Singer::new(program, id));
    let (mut steps, mut total) = (MOST_STEPS, 0);
    loop {
        zero.sing_to(&mut one, &mut steps)?;
        match one.sing_to(&mut zero, &mut steps)? {
            0 => return Ok(total),
            sent => total += sent,
        }
    }
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(program: &Program) -> Result<usize> {
    fast::values_sent(program).map_or_else(|| part2_plain(program), Ok)
}

day!(2017, 18, "Duet", lesson: include_str!("../README.md"), small: sample::small);
