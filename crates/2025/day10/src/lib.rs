//! # [Factory](https://adventofcode.com/2025/day/10)
//!
//! Each button of a machine toggles some lights, or in part 2 adds 1 to some counters. Find the
//! fewest presses that reach each machine's goal.
//!
//! **Both parts are linear equations in the presses: modulo 2 for the lights, and in whole numbers
//! for the counters.** Elimination gives one way to set the lights and the sets of buttons that
//! change nothing, and all their combinations are tried. The counters are an integer program, which
//! `simplex` solves exactly.
//!
//! Techniques: linear algebra, bit sets, branch and bound.
//!
//! Limits: a machine has up to 32 lights and 24 buttons, and its goals fit 32 bits. A part takes at
//! most 1,000,000,000 steps, and part 2 keeps at most 50,000 branches open.

mod sample;
mod simplex;
mod table;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::multi::many1;
use nom::sequence::delimited;

const MOST_LIGHTS: usize = 32;
const MOST_BUTTONS: usize = 24;
const MOST_STEPS: u64 = 1_000_000_000;

/// The goals and the buttons. A set of positions has a bit for each.
pub struct Machine {
    lights: u32,
    buttons: Vec<u32>,
    counters: Vec<u32>,
}

/// The steps that a part has taken.
struct Steps(u64);

impl Steps {
    fn take(&mut self, steps: usize) -> Result<()> {
        self.0 += steps as u64;
        ensure!(self.0 <= MOST_STEPS, "the machines take more than {MOST_STEPS} steps");
        Ok(())
    }
}

fn fewest_toggles(machine: &Machine, steps: &mut Steps) -> Result<u64> {
    // Each entry is some lights, and buttons that toggle just those. The lowest of its lights is
    // in no later entry.
    let (mut basis, mut idle) = (Vec::with_capacity(MOST_BUTTONS), Vec::new());
    let reduce = |basis: &[(u32, u32)], start: (u32, u32)| {
        basis.iter().fold(start, |(lights, buttons), &(more, by)| {
            let is_needed = u32::from(lights & more & more.wrapping_neg() != 0);
            (lights ^ (more * is_needed), buttons ^ (by * is_needed))
        })
    };
    for (button, &lights) in machine.buttons.iter().enumerate() {
        match reduce(&basis, (lights, 1 << button)) {
            (0, buttons) => idle.push(buttons),
            entry => basis.push(entry),
        }
    }
    let (0, mut pressed) = reduce(&basis, (machine.lights, 0)) else {
        bail!("no presses set these lights")
    };
    steps.take(1 << idle.len())?;
    let mut fewest = pressed.count_ones();
    // A Gray code meets every combination, with one change each time.
    for count in 1..1_u32 << idle.len() {
        pressed ^= idle[count.trailing_zeros() as usize];
        fewest = fewest.min(pressed.count_ones());
    }
    Ok(fewest.into())
}

fn button(mut input: &str, positions: usize) -> Parsed<'_, u32> {
    let mut set = 0;
    loop {
        let (rest, position) = number_in(0..=positions - 1).parse(input)?;
        if set >> position & 1 == 1 {
            return Err(reject(input, "this button lists a position twice"));
        }
        set |= 1 << position;
        let Some(next) = rest.strip_prefix(',') else { return Ok((rest, set)) };
        input = next;
    }
}

fn machine(input: &str) -> Parsed<'_, Machine> {
    let lamps = run_of("`.` or `#`", |byte| matches!(byte, b'.' | b'#'));
    let (rest, lamps) = delimited(literal("["), lamps, literal("] ")).parse(input)?;
    if lamps.len() > MOST_LIGHTS {
        return Err(reject(input, format!("a machine may have at most {MOST_LIGHTS} lights")));
    }
    let button = nom::combinator::cut(|input| button(input, lamps.len()));
    let buttons = many1(delimited(literal("("), button, literal(") ")));
    let counters = delimited(literal("{"), separated(",", number), literal("}"));
    let (rest, (buttons, counters)) = (buttons, counters).parse(rest)?;
    if buttons.len() > MOST_BUTTONS {
        return Err(reject(input, format!("a machine may have at most {MOST_BUTTONS} buttons")));
    } else if counters.len() != lamps.len() {
        return Err(reject(input, "a machine has as many counters as lights"));
    }
    let lights = lamps.bytes().rev().fold(0, |set, lamp| set << 1 | u32::from(lamp == b'#'));
    Ok((rest, Machine { lights, buttons, counters }))
}

/// Reads one machine a line.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Vec<Machine>> {
    parse_all(lines(machine), input)
}

/// The fewest presses that set all the lights.
#[aoc(day10, part1)]
pub fn part1(machines: &[Machine]) -> Result<u64> {
    total(machines, fewest_toggles)
}

/// The fewest presses that set all the counters.
#[aoc(day10, part2)]
pub fn part2(machines: &[Machine]) -> Result<u64> {
    total(machines, simplex::fewest_presses)
}

fn total(machines: &[Machine], fewest: fn(&Machine, &mut Steps) -> Result<u64>) -> Result<u64> {
    let mut steps = Steps(0);
    let presses = |(machine, line)| fewest(machine, &mut steps).map_err(|error| error.at(line, 1));
    machines.iter().zip(1..).map(presses).sum()
}

day!(2025, 10, "Factory");
