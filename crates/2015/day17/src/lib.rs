//! # [No Such Thing as Too Much](https://adventofcode.com/2015/day/17)
//!
//! In how many ways can some of the containers hold exactly 150 litres? And how many of those ways
//! use the fewest containers?
//!
//! **Take the containers one at a time, and keep for each volume the ways to fill it.** The ways
//! with the fewest containers are kept alongside.
//!
//! Techniques: dynamic programming, recursion.
//!
//! Limits: at most 10,000 containers and 10,000 litres, and a count must fit 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use advent_puzzle::prelude::*;

const LITRES: Param<usize> = Param::new("litres", 150, 0..=10_000);
const MOST_CONTAINERS: usize = 10_000;

/// The ways to fill some volume. Counts stop at the largest number.
#[derive(Clone, Copy)]
struct Ways {
    all: u128,
    fewest_containers: usize,
    with_fewest: u128,
}

impl Ways {
    const NONE: Self = Self { all: 0, fewest_containers: usize::MAX, with_fewest: 0 };

    /// Adds the ways that put one more container to each of `smaller`.
    fn extend(&mut self, smaller: Self) {
        let containers = smaller.fewest_containers.saturating_add(1);
        self.all = self.all.saturating_add(smaller.all);
        match containers.cmp(&self.fewest_containers) {
            Ordering::Less => {
                (self.fewest_containers, self.with_fewest) = (containers, smaller.with_fewest);
            }
            Ordering::Equal => {
                self.with_fewest = self.with_fewest.saturating_add(smaller.with_fewest);
            }
            Ordering::Greater => {}
        }
    }
}

fn ways_to_fill(sizes: &[usize]) -> Ways {
    let litres = LITRES.get();
    let mut ways = vec![Ways::NONE; litres + 1];
    ways[0] = Ways { all: 1, fewest_containers: 0, with_fewest: 1 };
    for &size in sizes {
        // Going down, so that a container is not used twice.
        for volume in (size..=litres).rev() {
            let smaller = ways[volume - size];
            ways[volume].extend(smaller);
        }
    }
    ways[litres]
}

fn exact(count: u128) -> Result<u128> {
    ensure!(count < u128::MAX, "the number of ways does not fit 128 bits");
    Ok(count)
}

/// Reads one container's size a line.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Vec<usize>> {
    let sizes = parse_all(lines(number), input)?;
    let count = sizes.len();
    ensure!(
        count <= MOST_CONTAINERS,
        "there are {count} containers; the limit is {MOST_CONTAINERS}"
    );
    Ok(sizes)
}

/// The ways to hold the eggnog.
#[aoc(day17, part1)]
pub fn part1(sizes: &[usize]) -> Result<u128> {
    exact(ways_to_fill(sizes).all)
}

/// The ways with the fewest containers.
#[aoc(day17, part2)]
pub fn part2(sizes: &[usize]) -> Result<u128> {
    exact(ways_to_fill(sizes).with_fewest)
}

day!(
    2015, 17, "No Such Thing as Too Much",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&LITRES],
);
