//! # [Immune System Simulator 20XX](https://adventofcode.com/2018/day/24)
//!
//! Two armies of groups choose targets and attack, fight after fight. Count the winner's units, and
//! again with the least boost to its damage that lets the immune system win.
//!
//! **Targets depend only on which groups live and on their order of power, so they are chosen again
//! only when that changes.** A larger boost can do worse, so every one is tried from zero up.
//!
//! Techniques: simulation, sorting.
//!
//! Limits: numbers of up to 1,000,000,000, 64 kinds of damage, and 200,000,000 attacks
//! and weighings of a target in a part. Initiatives must differ. A stalemate is an error in part 1,
//! and no win in part 2. Samples do not scale.

mod armies;
mod battle;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
pub use armies::Armies;
use armies::Side;
use battle::Battle;

/// Reads the two armies. A long line may go on in the next, after a space.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Armies> {
    Armies::parse(input)
}

/// How many units the winning army has left.
#[aoc(day24, part1)]
pub fn part1(armies: &Armies) -> Result<u64> {
    let (_, units) = Battle::new(armies).fight(0)?.ok_or("the battle ends in a stalemate")?;
    Ok(units)
}

/// How many units the immune system has left after the least boost that lets it win.
#[aoc(day24, part2)]
pub fn part2(armies: &Armies) -> Result<u64> {
    let of_side = |side| armies.0.iter().filter(move |group| group.side == side);
    let is_mortal = |enemy| of_side(Side::Immune).any(|group| group.multiplier(enemy) > 0);
    ensure!(
        of_side(Side::Infection).all(is_mortal),
        "no boost helps, since a group of the infection is immune to every attack"
    );
    let (mut battle, mut boost) = (Battle::new(armies), 0);
    loop {
        if let Some((Side::Immune, units)) = battle.fight(boost)? {
            return Ok(units);
        }
        boost += 1;
    }
}

day!(2018, 24, "Immune System Simulator 20XX");
