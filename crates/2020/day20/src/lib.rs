//! # [Jurassic Jigsaw](https://adventofcode.com/2020/day/20)
//!
//! Turn and flip square tiles until their borders match, then look for sea monsters in the picture.
//!
//! **A border is a number, so a hash table gives the tiles that could go next.** Real borders match
//! only their true neighbours and the search never goes back, but it can. It finds every
//! arrangement, and a part has an answer when they all agree on it.
//!
//! The picture is rows of bits. Shifting it by each of the monster's cells and keeping what is
//! common finds all the monsters at once. It is the monster that is turned, being smaller.
//!
//! Techniques: backtracking, hashing, bit sets.
//!
//! Limits: any square of square tiles 3 to 64 cells wide, fitted in up to 30 million steps and 64
//! ways. The ways must agree on the corners. Part 2 takes the view with the most monsters, and
//! needs at least one.

mod jigsaw;
mod picture;
mod sample;
#[cfg(test)]
mod tests;
mod tiles;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use picture::Picture;
use tiles::{Placed, Tiles};

/// The tiles, and each way to put them together.
pub struct Jigsaw {
    tiles: Tiles,
    /// The tiles along one side of the picture.
    across: usize,
    /// Each in reading order. There is at least one.
    arrangements: Vec<Vec<Placed>>,
}

/// Reads the tiles, with blank lines between them, and puts them together.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Jigsaw> {
    let tiles = parse_all(tiles::tiles, input)?;
    let across = tiles.ids.len().isqrt();
    ensure!(across * across == tiles.ids.len(), "{} tiles do not make a square", tiles.ids.len());
    let arrangements = jigsaw::arrangements(&tiles, across)?;
    ensure!(!arrangements.is_empty(), "the tiles do not fit together");
    Ok(Jigsaw { tiles, across, arrangements })
}

/// The product of the ids of the tiles in the four corners.
#[aoc(day20, part1)]
pub fn part1(Jigsaw { tiles, across, arrangements }: &Jigsaw) -> Result<u128> {
    let corners = [0, across - 1, across * (across - 1), across * across - 1];
    let product = |arrangement: &Vec<Placed>| {
        corners.iter().map(|&corner| u128::from(tiles.ids[arrangement[corner].tile()])).product()
    };
    let agreed = arrangements.iter().map(product).all_equal_value();
    agreed.map_err(|_| Error::new("the tiles fit together in several ways, with different corners"))
}

/// How many marked cells of the picture are no part of a sea monster.
#[aoc(day20, part2)]
pub fn part2(Jigsaw { tiles, across, arrangements }: &Jigsaw) -> Result<u64> {
    let pictures =
        arrangements.iter().map(|arrangement| Picture::join(tiles, arrangement, *across));
    // The right way to lay the tiles, and to hold the picture, is the one with the most monsters.
    let best = pictures
        .flat_map(|picture| picture.sightings())
        .max_set_by_key(|sighting| sighting.monsters);
    ensure!(best[0].monsters > 0, "the picture has no sea monster, however it is turned");
    let agreed = best.iter().map(|sighting| sighting.roughness).all_equal_value();
    agreed.map_err(|_| Error::new("several views have the most monsters, and differ in roughness"))
}

day!(2020, 20, "Jurassic Jigsaw");
