//! # [Many-Worlds Interpretation](https://adventofcode.com/2019/day/18)
//!
//! A maze holds keys, and doors that they open. Find the fewest steps that collect every key: with
//! one robot, and in part 2 with four, once the entrance is walled into quarters.
//!
//! **Let a move be a walk to a new key, and find the cheapest route through the states of where the
//! robots stand and which keys are held.**
//!
//! Techniques: Dijkstra, breadth-first search, bit sets, dynamic programming, graphs.
//!
//! Limits: a million cells, 4 robots, 200 doors, 10,000 trips from one place and 4 million states.
//! The plain solver searches up to 5,000,000,000 cells in all. Samples scale up to 40.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, search};
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const MOST_SEARCHED: u64 = 5_000_000_000;
const MOST_CELLS: usize = 1_000_000;
const MOST_ROBOTS: usize = 4;
const MOST_DOORS: usize = 200;

/// A set of keys, with a bit for each letter.
type Keys = u32;

/// The key that lies on a tile, or that opens it.
fn key(letter: u8) -> Keys {
    1 << (letter.to_ascii_lowercase() - b'a')
}

/// Where each robot stands, and the keys that they hold between them.
type State = (Vec<Point>, Keys);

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

    /// The steps to each of the `keys` that is not `held`, and lies behind no other such key.
    fn walks(&self, from: Point, held: Keys, keys: &[Point]) -> Vec<(Point, u64)> {
        let is_new_key = |tile: u8| tile.is_ascii_lowercase() && held & key(tile) == 0;
        let is_shut = |tile: u8| tile == b'#' || tile.is_ascii_uppercase() && held & key(tile) == 0;
        let can_step = |&here: &u8, &next: &u8| !is_new_key(here) && !is_shut(next);
        let steps = self.0.distances(from, Point::neighbours4, can_step);
        let new_keys = keys.iter().filter(|&&place| is_new_key(self.0[place]));
        new_keys.filter_map(|&place| Some((place, steps[place]?.into()))).collect()
    }

    fn fewest_steps(&self) -> Result<u64> {
        let keys = self.0.find_all(u8::is_ascii_lowercase).collect_vec();
        let all: Keys = keys.iter().map(|&place| key(self.0[place])).sum();
        let mut budget = Budget::new(MOST_SEARCHED).counting("searched cells");
        let (mut known, mut spending) = (FxHashMap::default(), Ok(()));
        let moves = |(robots, held): &State| {
            let mut moves = Vec::new();
            for (robot, &from) in robots.iter().enumerate() {
                // A robot's walks do not depend on where the others stand.
                let walks = known.entry((from, *held)).or_insert_with(|| {
                    spending = budget.spend(self.0.cells().len() as u64);
                    if spending.is_ok() { self.walks(from, *held, &keys) } else { Vec::new() }
                });
                for &(to, steps) in &*walks {
                    let mut robots = robots.clone();
                    robots[robot] = to;
                    moves.push(((robots, held | key(self.0[to])), steps));
                }
            }
            moves
        };
        let route = search::cheapest((self.robots(), 0), moves, |&(_, held)| held == all)?;
        spending?;
        Ok(route.ok_or("some key is out of reach")?.cost)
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
#[aoc(day18, part1, plain)]
pub fn part1_plain(vault: &Vault) -> Result<u64> {
    vault.fewest_steps()
}

/// The fewest steps in which four robots collect every key.
#[aoc(day18, part2, plain)]
pub fn part2_plain(vault: &Vault) -> Result<u64> {
    vault.quartered()?.fewest_steps()
}

/// Part 1, tuned.
#[aoc(day18, part1)]
pub fn part1(vault: &Vault) -> Result<u64> {
    Ok(fast::shortest(&vault.0)?.steps.into())
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(vault: &Vault) -> Result<u64> {
    Ok(fast::shortest(&vault.quartered()?.0)?.steps.into())
}

day!(
    2019, 18, "Many-Worlds Interpretation",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
