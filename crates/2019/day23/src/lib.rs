//! # [Category Six](https://adventofcode.com/2019/day/23)
//!
//! Fifty Intcode computers send each other packets. A NAT at address 255 keeps the last that it
//! gets, and sends it to computer 0 whenever the network is idle. Part 1 is the first packet to
//! reach the NAT, and part 2 the first that it sends twice in a row.
//!
//! **The computers take turns, each running until it wants input.** One is idle when reading "no
//! packet" brings it back to a state that it was in before, since it will then never send anything
//! unprompted.
//!
//! Techniques: interpreters, simulation, cycle detection.
//!
//! Limits: those of [`advent_machines::intcode`], 5 million steps for each computer, and a million
//! packets. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;

const COMPUTERS: i64 = 50;
const NAT: i64 = 255;
const NO_PACKET: i64 = -1;
const MOST_STEPS: u64 = 5_000_000;
const MOST_PACKETS: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Busy,
    /// It read and sent nothing in its last turn, but it may only be slow.
    Quiet,
    /// It will send nothing until it gets a packet.
    Idle,
}

struct Computer {
    machine: Machine,
    inbox: Vec<i64>,
    /// The start of a packet that is not yet whole.
    outbox: Vec<i64>,
    activity: Activity,
}

impl Computer {
    fn boot(program: &Machine, address: i64) -> Self {
        let mut machine = program.clone();
        machine.limit_steps(MOST_STEPS);
        Self { machine, inbox: vec![address], outbox: Vec::new(), activity: Activity::Busy }
    }

    fn receive(&mut self, packet: [i64; 2]) {
        self.inbox.extend(packet);
        self.activity = Activity::Busy;
    }

    fn take_turn(&mut self, sent: &mut Vec<i64>) -> Result<()> {
        let has_mail = !self.inbox.is_empty();
        let output = self.machine.exchange(if has_mail { &self.inbox } else { &[NO_PACKET] })?;
        let is_busy = has_mail || !output.is_empty();
        self.activity = if is_busy { Activity::Busy } else { Activity::Quiet };
        self.inbox.clear();
        self.outbox.extend(output);
        sent.extend(self.outbox.drain(..self.outbox.len() / 3 * 3));
        Ok(())
    }

    /// Gives a quiet computer turns until it sends something, or its state repeats.
    fn wait_out(&mut self, sent: &mut Vec<i64>, earlier: &mut Machine) -> Result<()> {
        let mut turn = 1_u64;
        while self.activity == Activity::Quiet {
            // Keeping the state of turns 1, 2, 4, 8 and so on catches a loop of any length.
            if turn.is_power_of_two() {
                earlier.reset_to(&self.machine)?;
            }
            self.take_turn(sent)?;
            if self.activity == Activity::Quiet
                && (self.machine.is_halted() || self.machine.repeats(earlier)?)
            {
                self.activity = Activity::Idle;
            }
            turn += 1;
        }
        Ok(())
    }
}

/// Runs until the NAT repeats a Y, and returns it. `first` is given the first Y to reach the NAT.
fn run(program: &Machine, first: &mut Option<i64>) -> Result<i64> {
    let mut computers: Vec<_> = (0..COMPUTERS).map(|n| Computer::boot(program, n)).collect();
    let mut packets = Budget::new(MOST_PACKETS).counting("packets");
    let (mut sent, mut kept, mut last_y) = (Vec::new(), None, None);
    // Each copy into this is followed by a comparison, which the computer's own steps pay for.
    let mut earlier = program.clone();
    earlier.limit_steps(u64::MAX);
    loop {
        let is_quiet = computers.iter().all(|computer| computer.activity != Activity::Busy);
        for computer in &mut computers {
            match computer.activity {
                Activity::Busy => computer.take_turn(&mut sent)?,
                Activity::Quiet if is_quiet => computer.wait_out(&mut sent, &mut earlier)?,
                _ => {}
            }
        }
        packets.spend(sent.len() as u64 / 3)?;
        for &[address, x, y] in sent.as_chunks().0 {
            match address {
                0..COMPUTERS => computers[address as usize].receive([x, y]),
                NAT => (kept, *first) = (Some([x, y]), first.or(Some(y))),
                _ => bail!("a packet is sent to the unknown address {address}"),
            }
        }
        sent.clear();
        if computers.iter().all(|computer| computer.activity == Activity::Idle) {
            let [x, y] = kept.ok_or("the network falls idle with no packet for the NAT")?;
            if last_y.replace(y) == Some(y) {
                return Ok(y);
            }
            computers[0].receive([x, y]);
        }
    }
}

/// The computers' program, and the two values that the NAT sees.
pub struct Network {
    program: Machine,
    values: OnceCell<[Result<i64>; 2]>,
}

impl Network {
    fn values(&self) -> &[Result<i64>; 2] {
        self.values.get_or_init(|| {
            let mut first = None;
            let repeated = run(&self.program, &mut first);
            [first.map_or_else(|| repeated.clone(), Ok), repeated]
        })
    }
}

/// Reads the program.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Network> {
    Ok(Network { program: input.parse()?, values: OnceCell::new() })
}

/// The Y of the first packet that is sent to the NAT.
#[aoc(day23, part1)]
pub fn part1(network: &Network) -> Result<i64> {
    network.values()[0].clone()
}

/// The first Y that the NAT sends twice in a row.
#[aoc(day23, part2)]
pub fn part2(network: &Network) -> Result<i64> {
    network.values()[1].clone()
}

day!(2019, 23, "Category Six", lesson: include_str!("../README.md"));
