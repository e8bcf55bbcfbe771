//! # [Dumbo Octopus](https://adventofcode.com/2021/day/11)
//!
//! Every step charges each octopus by one. One that passes 9 flashes and charges its neighbours,
//! which may flash in turn. Count the flashes, and find when all flash at once.
//!
//! **The octopuses are a cascade automaton, and both parts watch the same run of it.** Part 2
//! carries on the [`Cascade`] from where part 1 stops. Real grids end up flashing all at once, but
//! about half of all random ones fall into a cycle.
//!
//! Techniques: cellular automata, cycle detection, vector code.
//!
//! Limits: any rectangle of up to 1,048,576 octopuses. Part 2 reports a cycle, or stops after
//! 200,000,000 ÷ octopuses steps, and at most 2,000,000.

mod plain;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_automata::Cascade;
use advent_grid::Grid;
use advent_puzzle::prelude::*;

const STEPS: u64 = 100;
const MOST_OCTOPUSES: usize = 1 << 20;
/// A cycle can be very long, so part 2 gives up after this many steps times octopuses.
const MOST_WORK: u64 = 200_000_000;

/// The octopuses' energies.
pub struct Cavern {
    energies: Grid<u8>,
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

/// Reads a rectangle of digits.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Cavern> {
    let energies = parse_all(digit_grid, input)?;
    ensure!(energies.cells().len() <= MOST_OCTOPUSES, "the limit is {MOST_OCTOPUSES} octopuses");
    Ok(Cavern { energies, after_part1: OnceCell::new() })
}

/// The flashes in 100 steps.
#[aoc(day11, part1)]
pub fn part1(cavern: &Cavern) -> u64 {
    cavern.after_part1().flashes()
}

/// The first step on which all flash.
#[aoc(day11, part2)]
pub fn part2(cavern: &Cavern) -> Result<u64> {
    cavern.after_part1().clone().first_unison(cavern.step_limit()).map_err(Error::other)
}

/// The flashes in any number of steps.
pub fn flashes_in(cavern: &Cavern, steps: u64) -> u64 {
    let mut cascade = Cascade::new(&cavern.energies);
    cascade.advance(steps);
    cascade.flashes()
}

#[aoc(day11, part1, plain)]
fn part1_plain(cavern: &Cavern) -> usize {
    plain::flashes_by_step(&cavern.energies).take(STEPS as usize).sum()
}

#[aoc(day11, part2, plain)]
fn part2_plain(cavern: &Cavern) -> Result<usize> {
    let (everyone, limit) = (cavern.energies.cells().len(), cavern.step_limit());
    let mut steps = plain::flashes_by_step(&cavern.energies).take(limit as usize);
    let Some(index) = steps.position(|flashes| flashes == everyone) else {
        bail!("they do not all flash together within the limit of {limit} steps");
    };
    Ok(index + 1)
}

day!(2021, 11, "Dumbo Octopus", show: show::frames);
