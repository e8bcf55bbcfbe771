//! # [Cube Conundrum](https://adventofcode.com/2023/day/2)
//!
//! In each game, handfuls of red, green and blue cubes are drawn from a bag and put back. Part 1
//! asks which games a given bag allows, and part 2 for each game's smallest bag.
//!
//! **All that matters of a game is the most cubes of each colour that it ever shows.**
//!
//! Techniques: parsing.
//!
//! Limits: numbers fit 32 bits, and a handful names a colour only once.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::value;

/// How many red, green and blue cubes.
type Cubes = [u32; 3];

const BAG: Cubes = [12, 13, 14];

/// A game's number and its handfuls.
pub struct Game {
    id: u32,
    handfuls: Vec<Cubes>,
}

impl Game {
    fn smallest_bag(&self) -> Cubes {
        let most =
            |colour| self.handfuls.iter().map(|cubes: &Cubes| cubes[colour]).fold(0, u32::max);
        std::array::from_fn(most)
    }
}

fn handful(input: &str) -> Parsed<'_, Cubes> {
    let colour =
        alt((value(0, literal("red")), value(1, literal("green")), value(2, literal("blue"))));
    let some = (number, literal(" "), context("`red`, `green` or `blue`", colour));
    let (rest, shown) = separated(", ", some).parse(input)?;
    let mut cubes = [None; 3];
    for (count, _, colour) in shown {
        if cubes[colour].replace(count).is_some() {
            return Err(reject(input, "this handful names a colour twice"));
        }
    }
    Ok((rest, cubes.map(Option::unwrap_or_default)))
}

/// Reads one game a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Game>> {
    let game = (literal("Game "), number, literal(": "), separated("; ", handful));
    parse_all(lines(game.map(|(_, id, _, handfuls)| Game { id, handfuls })), input)
}

/// The sum of the numbers of the games that the bag allows.
#[aoc(day2, part1)]
pub fn part1(games: &[Game]) -> u64 {
    let fits =
        |game: &&Game| game.smallest_bag().iter().zip(BAG).all(|(&needed, held)| needed <= held);
    games.iter().filter(fits).map(|game| u64::from(game.id)).sum()
}

/// The sum over the smallest bags of red times green times blue.
#[aoc(day2, part2)]
pub fn part2(games: &[Game]) -> u128 {
    games.iter().map(|game| game.smallest_bag().map(u128::from).iter().product::<u128>()).sum()
}

day!(
    2023, 2, "Cube Conundrum",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
