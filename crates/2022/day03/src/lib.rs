//! # [Rucksack Reorganization](https://adventofcode.com/2022/day/3)
//!
//! Find the item that is in both halves of each rucksack, and the one that is in all three
//! rucksacks of each group.
//!
//! **A set of items is a word with a bit for each priority, so what sets share is their `&`.**
//!
//! Techniques: bit sets, hashing.
//!
//! Limits: the halves in part 1, and the groups in part 2, must share exactly one kind of item.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const GROUP: usize = 3;

/// The items in each compartment, with a bit for each priority.
pub struct Rucksack([u64; 2]);

fn items(letters: &str) -> u64 {
    let priority = |letter| if letter >= b'a' { letter - b'a' + 1 } else { letter - b'A' + 27 };
    letters.bytes().fold(0, |set, letter| set | 1 << priority(letter))
}

fn rucksack(input: &str) -> Parsed<'_, Rucksack> {
    let (rest, letters) = word(input)?;
    if !letters.len().is_multiple_of(2) {
        return Err(reject(rest, "expected another item, to make the two compartments equal"));
    }
    let (first, second) = letters.split_at(letters.len() / 2);
    Ok((rest, Rucksack([first, second].map(items))))
}

fn only_priority(shared: u64, sharers: &str, line: usize) -> Result<u64> {
    match shared.count_ones() {
        1 => Ok(shared.ilog2().into()),
        kinds => {
            Err(Error::new(format!("{sharers} share {kinds} kinds of item, not 1")).at(line, 1))
        }
    }
}

/// Reads one rucksack a line.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<Rucksack>> {
    parse_all(lines(rucksack), input)
}

/// The total priority of the items that are in both compartments.
#[aoc(day3, part1)]
pub fn part1(rucksacks: &[Rucksack]) -> Result<u64> {
    let shared = rucksacks.iter().map(|Rucksack([first, second])| first & second);
    shared.zip(1..).map(|(shared, line)| only_priority(shared, "the compartments", line)).sum()
}

/// The total priority of the groups' badges.
#[aoc(day3, part2)]
pub fn part2(rucksacks: &[Rucksack]) -> Result<u64> {
    let (groups, spare) = rucksacks.as_chunks::<GROUP>();
    ensure!(spare.is_empty(), "{} rucksacks do not make groups of {GROUP}", rucksacks.len());
    let badge = |(group, line): (&[Rucksack; GROUP], usize)| {
        let shared = group.iter().fold(!0, |all, Rucksack([first, second])| all & (first | second));
        only_priority(shared, "this group's rucksacks", line)
    };
    groups.iter().zip((1..).step_by(GROUP)).map(badge).sum()
}

day!(
    2022, 3, "Rucksack Reorganization",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
