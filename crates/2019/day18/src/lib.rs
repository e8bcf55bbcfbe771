//! # [Many-Worlds Interpretation](https://adventofcode.com/2019/day/18)
//!
//! A maze holds keys, and doors that they open. Find the fewest steps that collect every key: with
//! one robot, and in part 2 with four, once the entrance is walled into quarters.
//!
//! **Only the order of the keys matters, so the search runs over which keys are held and where the
//! robots stand, with the trips between keys measured beforehand.** A maze with loops may offer
//! several trips between two keys, and each is kept unless another is no longer and needs no more.
//!
//! Techniques: dynamic programming, breadth-first search, bit sets, graphs.
//!
//! Limits: a million cells, 4 robots, 200 doors, 10,000 trips from one place and 4 million states.
//! Samples scale up to 40.

mod sample;
mod search;
mod show;
#[cfg(test)]
mod tests;
mod trips;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use search::Plan;
use trips::Trips;

const MOST_CELLS: usize = 1_000_000;
const MOST_ROBOTS: usize = 4;
const MOST_DOORS: usize = 200;

/// The map.
#[derive(Clone)]
pub struct Vault(Grid<u8>);

impl Vault {
    fn robots(&self) -> Vec<Point> {
        self.0.find_all(|&tile| tile == b'@').collect()
    }

    /// The vault with four robots, which it may have already.
    fn quartered(&self) -> Result<Self> {
        let mut vault = self.clone();
        match self.robots()[..] {
            [_, _, _, _] => {}
            [entrance]
                if entrance.neighbours8().iter().all(|&at| self.0.get(at) == Some(&b'.')) =>
            {
                entrance.neighbours8().into_iter().for_each(|at| vault.0[at] = b'@');
                entrance.neighbours4().into_iter().for_each(|at| vault.0[at] = b'#');
                vault.0[entrance] = b'#';
            }
            _ => bail!("the vault needs four entrances, or one with open floor all round it"),
        }
        Ok(vault)
    }

    fn plan(&self) -> Result<Plan> {
        search::shortest(&Trips::measure(&self.0)?)
    }
}

/// Reads the map.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Vault> {
    let tile = |byte: u8| (b"#.@".contains(&byte) || byte.is_ascii_alphabetic()).then_some(byte);
    let vault = Vault(parse_all(Grid::parser("`#`, `.`, `@` or a letter", tile), input)?);
    let map = &vault.0;
    ensure!(map.cells().len() <= MOST_CELLS, "the map has over {MOST_CELLS} cells");
    let robots = vault.robots().len();
    ensure!((1..=MOST_ROBOTS).contains(&robots), "the map must have 1 to {MOST_ROBOTS} entrances");
    let doors = map.cells().iter().filter(|tile| tile.is_ascii_uppercase()).count();
    ensure!(doors <= MOST_DOORS, "the map has over {MOST_DOORS} doors");
    if let Some(at) = map.find_all(u8::is_ascii_lowercase).duplicates_by(|&at| map[at]).next() {
        let error = Error::new(format!("the map has a second `{}`", char::from(map[at])));
        return Err(error.at(at.y as usize + 1, at.x as usize + 1));
    }
    Ok(vault)
}

/// The fewest steps that collect every key.
#[aoc(day18, part1)]
pub fn part1(vault: &Vault) -> Result<u32> {
    Ok(vault.plan()?.steps)
}

/// The fewest steps in which four robots collect every key.
#[aoc(day18, part2)]
pub fn part2(vault: &Vault) -> Result<u32> {
    Ok(vault.quartered()?.plan()?.steps)
}

day!(2019, 18, "Many-Worlds Interpretation", show: show::frames);
