//! # [Infinite Elves and Infinite Houses](https://adventofcode.com/2015/day/20)
//!
//! Elf n leaves presents at every nth house: 10n at each, or in part 2 11n at the first fifty. Find
//! the lowest house that gets at least some number.
//!
//! **Send each elf along the street, adding to a table of houses, as in a sieve.** Elf n always
//! visits house n, which shows how long the street needs to be.
//!
//! Techniques: number theory, simulation, branch and bound.
//!
//! Limits: the number is at most a trillion, or 200 million for the plain solver.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_PLAIN_PRESENTS: u64 = 200_000_000;

/// How the elves deliver.
#[derive(Clone, Copy)]
struct Elves {
    /// An elf leaves this many times its own number.
    presents: u64,
    /// How many houses each visits.
    houses: usize,
}

const TIRELESS: Elves = Elves { presents: 10, houses: usize::MAX };
const LAZY: Elves = Elves { presents: 11, houses: 50 };

fn lowest_house(target: u64, elves: Elves) -> Result<u64> {
    ensure!(target <= MOST_PLAIN_PRESENTS, "this solver takes {MOST_PLAIN_PRESENTS} presents");
    // This house gets enough from its own elf alone.
    let last = target.div_ceil(elves.presents).max(1) as usize;
    let mut street = vec![0; last + 1];
    for elf in 1..last {
        for house in (elf..=last).step_by(elf).take(elves.houses) {
            street[house] += elves.presents * elf as u64;
        }
        // No later elf comes to this house, so its count is final.
        if street[elf] >= target {
            return Ok(elf as u64);
        }
    }
    Ok(last as u64)
}

/// Reads the number of presents.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<u64> {
    parse_all(number, input)
}

/// The lowest house, when the elves never stop.
#[aoc(day20, part1, plain)]
pub fn part1_plain(&target: &u64) -> Result<u64> {
    lowest_house(target, TIRELESS)
}

/// The lowest house, when each stops after fifty.
#[aoc(day20, part2, plain)]
pub fn part2_plain(&target: &u64) -> Result<u64> {
    lowest_house(target, LAZY)
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(&target: &u64) -> Result<u64> {
    fast::with_tireless_elves(target)
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(&target: &u64) -> Result<u64> {
    fast::with_lazy_elves(target)
}

day!(
    2015, 20, "Infinite Elves and Infinite Houses",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
