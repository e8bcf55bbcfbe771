//! # [It Hangs in the Balance](https://adventofcode.com/2015/day/24)
//!
//! Split the packages into three groups of equal weight, and then four. The first must have as few
//! as it can, and of those the least product of weights. What is that product?
//!
//! **Try first groups from the smallest size up, and keep the least product among those that leave a
//! rest which can be split.**
//!
//! Techniques: combinatorics, backtracking, branch and bound.
//!
//! Limits: at most 128 packages, with weights from 1 to 2³² − 1, and a product that fits 128 bits.
//! The search for a first group takes at most 50 million steps, and splitting the rest at most 5
//! million. Real inputs need a tiny share of both, but a few dozen heavy packages that do not split
//! can reach them. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

const MOST_PACKAGES: usize = 128;
const MOST_GROUPS: usize = 4;
const CHOOSING: Budget = Budget::new(50_000_000).counting("steps to choose the first group");
const SPLITTING: Budget = Budget::new(5_000_000).counting("steps to split the packages");

/// The weights, heaviest first.
pub struct Packages(Vec<u64>);

/// The weight that each group still lacks. A group that is full, or not in use, has 0.
type Rooms = [u64; MOST_GROUPS];

/// Whether `weights` can be dealt into groups that each weigh `share`, which divides their sum.
fn can_split(weights: &[u64], share: u64, budget: &mut Budget) -> Result<bool> {
    let mut rooms = [0; MOST_GROUPS];
    rooms[..(weights.iter().sum::<u64>() / share) as usize].fill(share);
    deal(weights, rooms, &mut FxHashSet::default(), budget)
}

/// Tries the next package in each group that has room for it.
fn deal(
    weights: &[u64],
    mut rooms: Rooms,
    tried: &mut FxHashSet<Rooms>,
    budget: &mut Budget,
) -> Result<bool> {
    let Some((&weight, later)) = weights.split_first() else { return Ok(true) };
    // It does not matter which group is which, and the rooms' sum tells which packages are left.
    rooms.sort_unstable();
    if !tried.insert(rooms) {
        return Ok(false);
    }
    budget.spend(1)?;
    for group in (0..MOST_GROUPS).filter(|&group| rooms[group] >= weight) {
        let mut after = rooms;
        after[group] -= weight;
        if deal(later, after, tried, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The least product among the smallest groups that weigh `share` and leave a rest that splits.
fn best_first_group(weights: &[u64], share: u64) -> Result<Option<u128>> {
    let (mut choosing, mut splitting) = (CHOOSING, SPLITTING);
    if !can_split(weights, share, &mut splitting)? {
        return Ok(None);
    }
    for size in 1..=weights.len() {
        let mut best = None;
        for group in (0..weights.len()).combinations(size) {
            choosing.spend(1)?;
            let chosen = group.iter().map(|&package| weights[package]);
            if chosen.clone().sum::<u64>() != share {
                continue;
            }
            let product = chosen.map(u128::from).fold(1, u128::saturating_mul);
            if best.is_none_or(|best| product < best) {
                let rest = (0..weights.len()).filter(|package| !group.contains(package));
                let rest = rest.map(|package| weights[package]).collect_vec();
                if can_split(&rest, share, &mut splitting)? {
                    best = Some(product);
                }
            }
        }
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

fn least_entanglement(
    Packages(weights): &Packages,
    groups: u64,
    search: fn(&[u64], u64) -> Result<Option<u128>>,
) -> Result<u128> {
    let total: u64 = weights.iter().sum();
    let best = if total.is_multiple_of(groups) { search(weights, total / groups)? } else { None };
    match best {
        None => bail!("the packages do not make {groups} groups of equal weight"),
        Some(u128::MAX) => bail!("the product does not fit 128 bits"),
        Some(product) => Ok(product),
    }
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
#[aoc(day24, part1, plain)]
pub fn part1_plain(packages: &Packages) -> Result<u128> {
    least_entanglement(packages, 3, best_first_group)
}

/// The product of the best first group of four.
#[aoc(day24, part2, plain)]
pub fn part2_plain(packages: &Packages) -> Result<u128> {
    least_entanglement(packages, 4, best_first_group)
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(packages: &Packages) -> Result<u128> {
    least_entanglement(packages, 3, fast::best_first_group)
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(packages: &Packages) -> Result<u128> {
    least_entanglement(packages, 4, fast::best_first_group)
}

day!(
    2015, 24, "It Hangs in the Balance",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
