//! # [RPG Simulator 20XX](https://adventofcode.com/2015/day/21)
//!
//! You buy a weapon, perhaps armour and up to two rings, and then trade blows with a boss. What is
//! the least that you can spend and win, and the most that you can spend and lose?
//!
//! **The shop allows only 660 outfits, and two divisions decide each fight.** You strike first, so
//! you win if you need no more blows than the boss.
//!
//! Techniques: brute force, combinatorics, closed form.
//!
//! Limits: the boss's numbers fit 32 bits. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::{Itertools, iproduct};
use nom::sequence::preceded;

const HIT_POINTS: u32 = 100;

/// Cost, damage and armour.
type Item = [u32; 3];

const NOTHING: Item = [0; 3];
const WEAPONS: [Item; 5] = [[8, 4, 0], [10, 5, 0], [25, 6, 0], [40, 7, 0], [74, 8, 0]];
const ARMOUR: [Item; 6] = [NOTHING, [13, 0, 1], [31, 0, 2], [53, 0, 3], [75, 0, 4], [102, 0, 5]];
const RINGS: [Item; 7] =
    [NOTHING, [25, 1, 0], [50, 2, 0], [100, 3, 0], [20, 0, 1], [40, 0, 2], [80, 0, 3]];

/// The boss, or you.
pub struct Fighter {
    hit_points: u32,
    damage: u32,
    armour: u32,
}

impl Fighter {
    fn blows_to_fell(&self, other: &Self) -> u32 {
        other.hit_points.div_ceil(self.damage.saturating_sub(other.armour).max(1))
    }
}

/// The cost of each outfit, and whether it wins.
fn fights(boss: &Fighter) -> impl Iterator<Item = (u32, bool)> {
    // Two different rings, of which one may be no ring, or else none at all.
    let hands = RINGS.into_iter().array_combinations().chain([[NOTHING; 2]]);
    iproduct!(hands, WEAPONS, ARMOUR).map(|([left, right], weapon, mail)| {
        let [cost, damage, armour] =
            [0, 1, 2].map(|stat| weapon[stat] + mail[stat] + left[stat] + right[stat]);
        let you = Fighter { hit_points: HIT_POINTS, damage, armour };
        (cost, you.blows_to_fell(boss) <= boss.blows_to_fell(&you))
    })
}

/// Reads the boss's three numbers.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Fighter> {
    let stat = |label| preceded((newline, literal(label)), number);
    let boss =
        (literal("Hit Points: "), number_in(1..=u32::MAX), stat("Damage: "), stat("Armor: "));
    parse_all(
        boss.map(|(_, hit_points, damage, armour)| Fighter { hit_points, damage, armour }),
        input,
    )
}

/// The least gold that wins.
#[aoc(day21, part1)]
pub fn part1(boss: &Fighter) -> Result<u32> {
    let costs = fights(boss).filter_map(|(cost, wins)| wins.then_some(cost));
    Ok(costs.min().ok_or("no outfit beats the boss")?)
}

/// The most gold that loses.
#[aoc(day21, part2)]
pub fn part2(boss: &Fighter) -> Result<u32> {
    let costs = fights(boss).filter_map(|(cost, wins)| (!wins).then_some(cost));
    Ok(costs.max().ok_or("every outfit beats the boss")?)
}

day!(
    2015, 21, "RPG Simulator 20XX",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
