//! # [Beverage Bandits](https://adventofcode.com/2018/day/15)
//!
//! Elves and goblins in a cave take turns to step towards the nearest enemy and strike, with every
//! tie settled in reading order. Find the outcome, and again with the least attack power that lets
//! the elves win without a loss.
//!
//! **Attack power matters only through the number of blows that kill a goblin, so each such number
//! is tried once, weakest first.** A stronger elf can do worse, so none is skipped. The searches
//! are in `cave`, which spreads over many rows at a time.
//!
//! Techniques: simulation, breadth-first search, bit sets, vector code.
//!
//! Limits: caves of up to 256 squares each way, and 1,000,000,000 words of searching in a part. A
//! battle that comes to a standstill is an error in part 1, and no win in part 2. Samples do not
//! scale.

mod battle;
mod cave;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;
use battle::{Battle, HIT_POINTS, POWER, Race, Round};
use itertools::Itertools;

const LONGEST_SIDE: usize = 256;

/// The cave and its units, before the battle.
pub struct Map(Grid<u8>);

/// Reads the map.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Map> {
    let map = parse_all(byte_grid("`#`, `.`, `E` or `G`", b"#.EG"), input)?;
    let side = map.width().max(map.height());
    ensure!(side <= LONGEST_SIDE, "the cave is over {LONGEST_SIDE} squares long");
    ensure!(map.cells().contains(&b'E'), "there are no elves");
    ensure!(map.cells().contains(&b'G'), "there are no goblins");
    Ok(Map(map))
}

/// The outcome: full rounds times the hit points that are left.
#[aoc(day15, part1)]
pub fn part1(map: &Map) -> Result<u64> {
    let mut battle = Battle::new(&map.0, POWER);
    loop {
        match battle.round()? {
            Round::Fought => {}
            Round::Last => return Ok(battle.outcome()),
            Round::Idle => bail!("the elves and goblins that are left cannot reach each other"),
        }
    }
}

/// The least power above the usual with which the elves all survive and win, and the outcome.
fn clean_win(map: &Map) -> Result<(u32, u64)> {
    let mut effort = 0;
    for power in (POWER + 1..=HIT_POINTS).dedup_by(|a, b| blows_to_kill(*a) == blows_to_kill(*b)) {
        let mut battle = Battle::new(&map.0, power);
        battle.cave.effort = effort;
        let (elves, mut round) = (battle.count(Race::Elf), Round::Fought);
        while round == Round::Fought && battle.count(Race::Elf) == elves {
            round = battle.round()?;
        }
        if round == Round::Last && battle.count(Race::Elf) == elves {
            return Ok((power, battle.outcome()));
        }
        effort = battle.cave.effort;
    }
    bail!("no attack power lets the elves win without a loss")
}

fn blows_to_kill(power: u32) -> u32 {
    HIT_POINTS.div_ceil(power)
}

/// The outcome of the elves' weakest win without a loss.
#[aoc(day15, part2)]
pub fn part2(map: &Map) -> Result<u64> {
    Ok(clean_win(map)?.1)
}

day!(2018, 15, "Beverage Bandits", show: show::frames);
