//! # [How About a Nice Game of Chess?](https://adventofcode.com/2016/day/5)
//!
//! Each number that, written after a door's name, gives an MD5 digest that starts with five zeros
//! is a clue to its password. In part 1 the sixth digit is the next character. In part 2 it is a
//! place, and the seventh digit goes there unless the place is taken.
//!
//! **There is no shortcut through MD5, so every number is tried, in order.** Part 2 starts with the
//! clues of part 1.
//!
//! Techniques: MD5, brute force, vector code, threads.
//!
//! Limits: the name is printable ASCII without spaces. The search ends at a billion, which is 20
//! times what part 2 takes on average. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_kernels::md5::{Message, find_with_zeros};
use advent_puzzle::prelude::*;

const LENGTH: usize = 8;
const ZEROS: u32 = 5;
const LAST_NUMBER: u64 = 1_000_000_000;

#[derive(Clone, Copy)]
struct Clue {
    number: u64,
    sixth: usize,
    seventh: usize,
}

/// The door's name.
pub struct Door {
    name: Message,
    first_clues: OnceCell<Result<Vec<Clue>>>,
}

impl Door {
    /// Hands over the clues in order, until `is_enough` says so.
    fn search(&self, from: u64, mut is_enough: impl FnMut(Clue) -> bool + Send) -> Result<()> {
        let found = find_with_zeros(&self.name, ZEROS, from..LAST_NUMBER, |number, digest| {
            let digit = |place: u32| ((digest >> (128 - 4 * place)) % 16) as usize;
            is_enough(Clue { number, sixth: digit(6), seventh: digit(7) }).then_some(())
        });
        found.ok_or_else(|| {
            Error::new(format!("the numbers under {LAST_NUMBER} give too few clues"))
        })
    }

    fn first_clues(&self) -> Result<Vec<Clue>> {
        let find = || {
            let mut clues = Vec::new();
            self.search(0, |clue| {
                clues.push(clue);
                clues.len() == LENGTH
            })?;
            Ok(clues)
        };
        self.first_clues.get_or_init(find).clone()
    }
}

fn character(digit: usize) -> char {
    b"0123456789abcdef"[digit].into()
}

/// Reads the door's name.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Door> {
    let name = parse_all(run_of("a door's name", |byte| byte.is_ascii_graphic()), input)?;
    Ok(Door { name: Message::new(name), first_clues: OnceCell::new() })
}

/// The password, when the clues come in order.
#[aoc(day5, part1)]
pub fn part1(door: &Door) -> Result<String> {
    Ok(door.first_clues()?.iter().map(|clue| character(clue.sixth)).collect())
}

/// The password, when each clue names its place.
#[aoc(day5, part2)]
pub fn part2(door: &Door) -> Result<String> {
    let mut password = [None; LENGTH];
    let mut completes = |clue: Clue| {
        if let Some(place) = password.get_mut(clue.sixth) {
            place.get_or_insert(character(clue.seventh));
        }
        !password.contains(&None)
    };
    let clues = door.first_clues()?;
    if !clues.iter().copied().any(&mut completes) {
        door.search(clues[LENGTH - 1].number + 1, completes)?;
    }
    Ok(password.into_iter().flatten().collect())
}

day!(2016, 5, "How About a Nice Game of Chess?", lesson: include_str!("../README.md"));
