//! # [Cryostasis](https://adventofcode.com/2019/day/25)
//!
//! An Intcode program is a text adventure. A droid must gather items about a ship, and step on a
//! weighing floor with just the right ones, to be told a password. Some items end the game.
//!
//! **Copies of the game try each door and each item, so the droid itself takes only what is safe,
//! and each verdict of the floor rules out many loads at once.** If a load is too heavy, so is any
//! that includes it, and if it is too light, so is any part of it.
//!
//! Techniques: interpreters, breadth-first search, bit sets.
//!
//! Limits: 200,000 steps for each command, 200 rooms with different names, and 50 items, of which
//! 12 may be safe. A reply may have the same line three times running. Samples do not scale.

mod game;
mod sample;
mod ship;
#[cfg(test)]
mod tests;

use advent_algo::ones;
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use game::{Game, Outcome};
use ship::Ship;

const MOST_SAFE_ITEMS: usize = 12;

/// Tries loads on the floor behind `door`. The droid begins with all the `items`.
fn pass_floor(mut game: Game, items: &[&str], door: &str) -> Result<u64> {
    ensure!(items.len() <= MOST_SAFE_ITEMS, "the ship has over {MOST_SAFE_ITEMS} safe items");
    let mut held = (1_u32 << items.len()) - 1;
    let mut loads: Vec<_> = (0..=held).collect();
    // Few changes save commands, and a load of half the items rules out the most for certain.
    let effort = |load: u32, held: u32| {
        ((load ^ held).count_ones(), load.count_ones().abs_diff(items.len() as u32 / 2))
    };
    while let Some(&load) = loads.iter().min_by_key(|&&load| effort(load, held)) {
        for item in ones(load ^ held) {
            let verb = if load >> item & 1 == 1 { "take" } else { "drop" };
            game.obey(&format!("{verb} {}", items[item]))?;
        }
        held = load;
        match game.clone().go(door)? {
            Outcome::TooHeavy => loads.retain(|other| other & load != load),
            Outcome::TooLight => loads.retain(|other| other | load != load),
            Outcome::Password(password) => return Ok(password),
            Outcome::Room(_) => bail!("the floor lets the droid by, but no password is given"),
        }
    }
    bail!("no choice of the safe items has the weight that the floor wants")
}

/// Reads the program.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// The password for the airlock.
#[aoc(day25, part1)]
pub fn part1(program: &Machine) -> Result<u64> {
    let ship = Ship::explore(Game::new(program))?;
    let (game, items, door) = ship.gather()?;
    pass_floor(game, &items, door)
}

day!(2019, 25, "Cryostasis", lesson: include_str!("../README.md"));
