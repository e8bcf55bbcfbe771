//! # [Knights of the Dinner Table](https://adventofcode.com/2015/day/13)
//!
//! Each guest gains or loses happiness from each neighbour at a round table. Find the happiest
//! seating, and then the happiest with one more guest who is indifferent.
//!
//! **A seating is a round trip through the guests, where each step is worth what both neighbours
//! feel.** The best is built from the best ways through each set of guests.
//!
//! Techniques: dynamic programming, brute force, bit sets.
//!
//! Limits: at most 18 guests, each with one feeling about every other, of at most a million units.
//! With two guests, each sits on both sides of the other.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Names, cheapest_tour};
use advent_puzzle::prelude::*;
use nom::branch::alt;
use rustc_hash::FxHashMap;

const MOST_GUESTS: usize = 18;
const STRONGEST_FEELING: i32 = 1_000_000;

/// The guests, by number, and what each gains beside each other.
pub struct Party {
    guests: usize,
    gains: FxHashMap<(usize, usize), i32>,
}

impl Party {
    /// Any seats beyond the guests' are taken by people who neither feel nor cause anything.
    fn most_happiness(&self, seats: usize) -> Result<i64> {
        let gain = |guest, neighbour| self.gains.get(&(guest, neighbour)).unwrap_or(&0);
        let loss = |one, other| Some(-gain(one, other) - gain(other, one));
        Ok(-cheapest_tour(seats, loss)?)
    }
}

fn feeling(input: &str) -> Parsed<'_, (&str, i32, &str)> {
    let sign = alt((literal("gain ").map(|_| 1), literal("lose ").map(|_| -1)));
    let gain = (context("`gain` or `lose`", sign), number_in(0..=STRONGEST_FEELING));
    let beside = literal(" happiness units by sitting next to ");
    (word, literal(" would "), gain, beside, word, literal("."))
        .map(|(guest, _, (sign, units), _, neighbour, _)| (guest, sign * units, neighbour))
        .parse(input)
}

/// Reads one feeling a line.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Party> {
    let (mut names, mut gains) = (Names::new(), FxHashMap::default());
    for (guest, gain, neighbour) in parse_all(lines(feeling), input)? {
        let pair = (names.intern(guest), names.intern(neighbour));
        if guest == neighbour || gains.insert(pair, gain).is_some() {
            let message = format!("{guest} has one feeling about each other guest, and no more");
            return Err(Error::new(message).at_fragment(input, guest));
        }
    }
    let guests = names.len();
    ensure!(guests <= MOST_GUESTS, "there are {guests} guests; the limit is {MOST_GUESTS}");
    for (one, guest) in names.iter().enumerate() {
        for (other, neighbour) in names.iter().enumerate() {
            let is_known = one == other || gains.contains_key(&(one, other));
            ensure!(is_known, "the list does not say how {guest} feels about {neighbour}");
        }
    }
    Ok(Party { guests, gains })
}

/// The happiness of the best seating.
#[aoc(day13, part1)]
pub fn part1(party: &Party) -> Result<i64> {
    party.most_happiness(party.guests)
}

/// The same with you at the table.
#[aoc(day13, part2)]
pub fn part2(party: &Party) -> Result<i64> {
    party.most_happiness(party.guests + 1)
}

day!(
    2015, 13, "Knights of the Dinner Table",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
