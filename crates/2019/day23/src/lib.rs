//! # [Category Six](https://adventofcode.com/2019/day/23)
//!
//! Fifty Intcode computers send each other packets. A NAT at address 255 keeps the last that it
//! gets, and sends it to computer 0 whenever the network is idle. Part 1 is the first packet to
//! reach the NAT, and part 2 the first that it sends twice in a row.
//!
//! **The computers take turns, and one that keeps finding nothing to read or send sleeps until a
//! packet comes for it.** The network is idle when all of them sleep.
//!
//! Techniques: interpreters, simulation.
//!
//! Limits: those of [`advent_machines::intcode`], 5 million steps for each computer, and a million
//! packets. A computer counts as idle after three silent turns. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;

const COMPUTERS: i64 = 50;
const NAT: i64 = 255;
const NO_PACKET: i64 = -1;
const SILENT_TURNS: u8 = 3;
const MOST_STEPS: u64 = 5_000_000;
const MOST_PACKETS: usize = 1_000_000;

struct Computer {
    machine: Machine,
    inbox: Vec<i64>,
    /// The start of a packet that is not yet whole.
    outbox: Vec<i64>,
    silent_turns: u8,
}

impl Computer {
    fn boot(program: &Machine, address: i64) -> Self {
        let mut machine = program.clone();
        machine.limit_steps(MOST_STEPS);
        Self { machine, inbox: vec![address], outbox: Vec::new(), silent_turns: 0 }
    }

    fn is_idle(&self) -> bool {
        self.inbox.is_empty() && self.silent_turns == SILENT_TURNS
    }

    fn take_turn(&mut self, sent: &mut Vec<i64>) -> Result<()> {
        let has_mail = !self.inbox.is_empty();
        let output = self.machine.exchange(if has_mail { &self.inbox } else { &[NO_PACKET] })?;
        self.silent_turns = if has_mail || !output.is_empty() { 0 } else { self.silent_turns + 1 };
        self.inbox.clear();
        self.outbox.extend(output);
        sent.extend(self.outbox.drain(..self.outbox.len() / 3 * 3));
        Ok(())
    }
}

/// Runs until the NAT repeats a Y, and returns it. `first` is given the first Y to reach the NAT.
fn run(program: &Machine, first: &mut Option<i64>) -> Result<i64> {
    let mut computers: Vec<_> = (0..COMPUTERS).map(|n| Computer::boot(program, n)).collect();
    let (mut sent, mut packets, mut kept, mut last_y) = (Vec::new(), 0, None, None);
    loop {
        for computer in computers.iter_mut().filter(|computer| !computer.is_idle()) {
            computer.take_turn(&mut sent)?;
        }
        packets += sent.len() / 3;
        ensure!(packets <= MOST_PACKETS, "the network sends over {MOST_PACKETS} packets");
        for &[address, x, y] in sent.as_chunks().0 {
            match address {
                0..COMPUTERS => computers[address as usize].inbox.extend([x, y]),
                NAT => (kept, *first) = (Some([x, y]), first.or(Some(y))),
                _ => bail!("a packet is sent to the unknown address {address}"),
            }
        }
        sent.clear();
        if computers.iter().all(Computer::is_idle) {
            let [x, y] = kept.ok_or("the network falls idle with no packet for the NAT")?;
            if last_y.replace(y) == Some(y) {
                return Ok(y);
            }
            computers[0].inbox.extend([x, y]);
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

day!(2019, 23, "Category Six");
