//! # [Dumbo Octopus](https://adventofcode.com/2021/day/11)
//!
//! Every step charges each octopus by one. One that passes 9 flashes and charges its neighbours,
//! which may flash in turn. Count the flashes, and find when all flash at once.
//!
//! **Keep a list of the charges that are still to be given: an octopus that reaches 10 flashes, and
//! adds its neighbours to the list.** [`Cascade`] runs the same rule on whole rows at once.
//!
//! Techniques: simulation, cellular automata, cycle detection, vector code.
//!
//! Limits: any rectangle of up to 1,048,576 octopuses. Real grids end up flashing all at once, but
//! about half of all random ones fall into a cycle. Part 2 reports that, or stops after 200,000,000
//! ÷ octopuses steps, and at most 2,000,000.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_automata::Cascade;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const STEPS: u64 = 100;
const FLASH: u8 = 10;
const MOST_OCTOPUSES: usize = 1 << 20;
/// A cycle can be very long, so part 2 gives up after this many steps times octopuses.
const MOST_WORK: u64 = 200_000_000;

/// The octopuses' energies.
pub struct Cavern {
    energies: Grid<u8>,
    /// The tuned part 2 carries on from where part 1 stops.
    after_part1: OnceCell<Cascade>,
}

impl Cavern {
    fn after_part1(&self) -> &Cascade {
        self.after_part1.get_or_init(|| {
            let mut cascade = Cascade::new(&self.energies);
            cascade.advance(STEPS);
            cascade
        })
    }

    fn step_limit(&self) -> u64 {
        MOST_WORK / self.energies.cells().len().max(100) as u64
    }
}

/// Takes one step, and returns how many octopuses flash in it.
fn step(energies: &mut Grid<u8>) -> usize {
    let mut to_charge: Vec<Point> = energies.points().collect();
    let mut flashed = Vec::new();
    while let Some(point) = to_charge.pop() {
        let Some(energy) = energies.get_mut(point) else { continue };
        *energy += 1;
        // Energy rises by one at a time, so this is true at most once a step.
        if *energy == FLASH {
            flashed.push(point);
            to_charge.extend(point.neighbours8());
        }
    }
    for &point in &flashed {
        energies[point] = 0;
    }
    flashed.len()
}

/// Reads a rectangle of digits.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Cavern> {
    let energies = parse_all(digit_grid, input)?;
    ensure!(energies.cells().len() <= MOST_OCTOPUSES, "the limit is {MOST_OCTOPUSES} octopuses");
    Ok(Cavern { energies, after_part1: OnceCell::new() })
}

/// The flashes in 100 steps.
#[aoc(day11, part1, plain)]
pub fn part1_plain(cavern: &Cavern) -> usize {
    let mut energies = cavern.energies.clone();
    (0..STEPS).map(|_| step(&mut energies)).sum()
}

/// The first step on which all flash.
#[aoc(day11, part2, plain)]
pub fn part2_plain(cavern: &Cavern) -> Result<u64> {
    let (mut energies, limit) = (cavern.energies.clone(), cavern.step_limit());
    let everyone = energies.cells().len();
    let Some(first) = (1..=limit).find(|_| step(&mut energies) == everyone) else {
        bail!("they do not all flash together within the limit of {limit} steps");
    };
    Ok(first)
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(cavern: &Cavern) -> u64 {
    cavern.after_part1().flashes()
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(cavern: &Cavern) -> Result<u64> {
    Ok(cavern.after_part1().clone().first_unison(cavern.step_limit())?)
}

/// The flashes in any number of steps.
pub fn flashes_in(cavern: &Cavern, steps: u64) -> u64 {
    let mut cascade = Cascade::new(&cavern.energies);
    cascade.advance(steps);
    cascade.flashes()
}

day!(
    2021, 11, "Dumbo Octopus",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
