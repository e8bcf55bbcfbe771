//! # [Factory](https://adventofcode.com/2025/day/10)
//!
//! Each button of a machine toggles some lights, or in part 2 adds 1 to some counters. Find the
//! fewest presses that reach each machine's goal.
//!
//! **The buttons that are pressed an odd number of times must light just the counters with odd
//! goals. Take one press of each away, and what is left is twice a smaller puzzle.**
//!
//! Techniques: dynamic programming, brute force, bit sets, linear algebra, branch and bound.
//!
//! Limits: a machine has up to 32 lights and 24 buttons, and its goals fit 32 bits. A part takes at
//! most 1,000,000,000 steps, or 50,000,000 with the plain solver. The tuned part 2 keeps at most
//! 50,000 branches open.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, ones};
use advent_puzzle::prelude::*;
use nom::multi::many1;
use nom::sequence::delimited;
use rustc_hash::FxHashMap;

const MOST_LIGHTS: usize = 32;
const MOST_BUTTONS: usize = 24;
const MOST_STEPS: u64 = 1_000_000_000;
const MOST_PLAIN_STEPS: u64 = 50_000_000;
const NO_LIGHTS: &str = "no presses set these lights";
const NO_COUNTERS: &str = "no presses reach these counters";

/// The goals and the buttons. A set of positions has a bit for each.
pub struct Machine {
    lights: u32,
    buttons: Vec<u32>,
    counters: Vec<u32>,
}

/// Some of a machine's buttons, with a bit for each.
type Choice = u32;

impl Machine {
    /// Every choice of buttons to press once, filed under the lights that it turns on.
    fn choices(&self, steps: &mut Budget) -> Result<FxHashMap<u32, Vec<Choice>>> {
        let count: Choice = 1 << self.buttons.len();
        steps.spend(count.into())?;
        let mut choices = FxHashMap::<u32, Vec<Choice>>::default();
        for choice in 0..count {
            let lights = ones(choice).fold(0, |lights, button| lights ^ self.buttons[button]);
            choices.entry(lights).or_default().push(choice);
        }
        Ok(choices)
    }

    /// Half of what `goal` lacks after one press of each chosen button, unless that is too much.
    fn half_of_rest(&self, goal: &[u32], choice: Choice) -> Option<Vec<u32>> {
        let mut rest = goal.to_vec();
        for counter in ones(choice).flat_map(|button| ones(self.buttons[button])) {
            rest[counter] = rest[counter].checked_sub(1)?;
        }
        Some(rest.into_iter().map(|count| count / 2).collect())
    }
}

/// The search for one machine's counters.
struct Halving<'a> {
    machine: &'a Machine,
    choices: &'a FxHashMap<u32, Vec<Choice>>,
    known: FxHashMap<Vec<u32>, Option<u64>>,
}

impl Halving<'_> {
    /// The fewest presses that reach `goal`, if any do.
    fn fewest(&mut self, goal: Vec<u32>, steps: &mut Budget) -> Result<Option<u64>> {
        if goal.iter().all(|&count| count == 0) {
            return Ok(Some(0));
        }
        if let Some(&fewest) = self.known.get(&goal) {
            return Ok(fewest);
        }
        let odd = goal.iter().rev().fold(0, |set, count| (set << 1) | (count % 2));
        let mut fewest = None;
        for &choice in self.choices.get(&odd).into_iter().flatten() {
            steps.spend(1)?;
            if let Some(half) = self.machine.half_of_rest(&goal, choice)
                && let Some(for_half) = self.fewest(half, steps)?
            {
                let presses = u64::from(choice.count_ones()) + 2 * for_half;
                fewest = Some(presses.min(fewest.unwrap_or(presses)));
            }
        }
        self.known.insert(goal, fewest);
        Ok(fewest)
    }
}

/// A second press undoes the first, so no button is pressed twice.
fn fewest_toggles(machine: &Machine, steps: &mut Budget) -> Result<u64> {
    let choices = machine.choices(steps)?.remove(&machine.lights).unwrap_or_default();
    Ok(choices.into_iter().map(u32::count_ones).min().ok_or(NO_LIGHTS)?.into())
}

fn fewest_presses(machine: &Machine, steps: &mut Budget) -> Result<u64> {
    let choices = &machine.choices(steps)?;
    let mut search = Halving { machine, choices, known: FxHashMap::default() };
    Ok(search.fewest(machine.counters.clone(), steps)?.ok_or(NO_COUNTERS)?)
}

fn total(
    machines: &[Machine],
    most_steps: u64,
    fewest: fn(&Machine, &mut Budget) -> Result<u64>,
) -> Result<u64> {
    let mut steps = Budget::new(most_steps);
    let presses = |(machine, line)| fewest(machine, &mut steps).map_err(|error| error.at(line, 1));
    machines.iter().zip(1..).map(presses).sum()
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
#[aoc(day10, part1, plain)]
pub fn part1_plain(machines: &[Machine]) -> Result<u64> {
    total(machines, MOST_PLAIN_STEPS, fewest_toggles)
}

/// The fewest presses that set all the counters.
#[aoc(day10, part2, plain)]
pub fn part2_plain(machines: &[Machine]) -> Result<u64> {
    total(machines, MOST_PLAIN_STEPS, fewest_presses)
}

/// Part 1, tuned.
#[aoc(day10, part1)]
pub fn part1(machines: &[Machine]) -> Result<u64> {
    total(machines, MOST_STEPS, fast::fewest_toggles)
}

/// Part 2, tuned.
#[aoc(day10, part2)]
pub fn part2(machines: &[Machine]) -> Result<u64> {
    total(machines, MOST_STEPS, fast::simplex::fewest_presses)
}

day!(
    2025, 10, "Factory",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
