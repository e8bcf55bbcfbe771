//! # [It Hangs in the Balance](https://adventofcode.com/2015/day/24)
//!
//! Split the packages into three groups of equal weight, and then four. The first must have as few
//! as it can, and of those the least product of weights. What is that product?
//!
//! **Try first groups by size, drop those whose product must be too high, and check that the rest
//! can be split.** The product of weights with a given sum is least when they are as unequal as
//! they can be, which gives the bound.
//!
//! Techniques: branch and bound, backtracking.
//!
//! Limits: at most 128 packages, with weights from 1 to 2³² − 1. The product fits 128 bits, and the
//! search takes at most 50 million steps. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::ones;
use advent_puzzle::prelude::*;

const MOST_PACKAGES: usize = 128;
const MOST_STEPS: u32 = 50_000_000;

/// The weights, heaviest first.
pub struct Packages(Vec<u64>);

/// A bit for each package.
type Set = u128;

struct Search<'a> {
    weights: &'a [u64],
    /// What each group weighs.
    share: u64,
    least_product: Option<u128>,
    steps: u32,
}

impl Search<'_> {
    fn is_out_of_steps(&mut self) -> bool {
        self.steps = self.steps.saturating_add(1);
        self.steps > MOST_STEPS
    }

    /// Whether `unused` can fill the `room` in one group, from `from` on, and then whole groups.
    fn can_split(&mut self, unused: Set, from: usize, room: u64) -> bool {
        if room == 0 {
            // The heaviest package is in some group, so that may as well be the next.
            let Some(heaviest) = ones(unused).next() else { return true };
            let room = self.share.checked_sub(self.weights[heaviest]);
            return room.is_some_and(|room| self.can_split(unused ^ 1 << heaviest, heaviest, room));
        }
        let mut tried = 0;
        ones(unused >> from << from).any(|package| {
            let weight = self.weights[package];
            weight <= room
                && std::mem::replace(&mut tried, weight) != weight
                && !self.is_out_of_steps()
                && self.can_split(unused ^ 1 << package, package, room - weight)
        })
    }

    /// Tries each way to fill the first group's `room` with `count` packages from `from` on.
    fn choose(&mut self, unused: Set, from: usize, count: u64, room: u64, product: u128) {
        if count == 0 {
            if self.can_split(unused, 0, 0) {
                self.least_product = Some(product);
            }
            return;
        }
        let lightest = self.weights[self.weights.len() - 1];
        for (package, &weight) in self.weights.iter().enumerate().skip(from) {
            if weight * count < room || self.is_out_of_steps() {
                break;
            }
            let is_repeat = package > from && self.weights[package - 1] == weight;
            if is_repeat || weight + (count - 1) * lightest > room {
                continue;
            }
            let (room, product) = (room - weight, product.saturating_mul(weight.into()));
            let (hope, _) = (0..count - 1).rev().fold((product, room), |(hope, room), later| {
                let heaviest = weight.min(room - later * lightest);
                (hope.saturating_mul(heaviest.into()), room - heaviest)
            });
            if self.least_product.is_none_or(|least| hope < least) {
                self.choose(unused ^ 1 << package, package + 1, count - 1, room, product);
            }
        }
    }
}

fn least_entanglement(Packages(weights): &Packages, groups: u64) -> Result<u128> {
    let (total, all) = (weights.iter().sum::<u64>(), Set::MAX >> (MOST_PACKAGES - weights.len()));
    let mut search = Search { weights, share: total / groups, least_product: None, steps: 0 };
    let is_possible = total.is_multiple_of(groups) && search.can_split(all, 0, 0);
    let product = (1..=weights.len() as u64).take_while(|_| is_possible).find_map(|count| {
        search.choose(all, 0, count, search.share, 1);
        search.least_product
    });
    ensure!(search.steps <= MOST_STEPS, "the search is over the limit of {MOST_STEPS} steps");
    ensure!(product != Some(u128::MAX), "the product does not fit 128 bits");
    product.ok_or_else(|| {
        Error::new(format!("the packages do not make {groups} groups of equal weight"))
    })
}

/// Reads one weight a line.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Packages> {
    let mut weights = parse_all(lines(number_in(1..=u32::MAX).map(u64::from)), input)?;
    let count = weights.len();
    ensure!(count <= MOST_PACKAGES, "there are {count} packages; the limit is {MOST_PACKAGES}");
    weights.sort_unstable_by(|one, other| other.cmp(one));
    Ok(Packages(weights))
}

/// The product of the best first group of three.
#[aoc(day24, part1)]
pub fn part1(packages: &Packages) -> Result<u128> {
    least_entanglement(packages, 3)
}

/// The product of the best first group of four.
#[aoc(day24, part2)]
pub fn part2(packages: &Packages) -> Result<u128> {
    least_entanglement(packages, 4)
}

day!(2015, 24, "It Hangs in the Balance");
