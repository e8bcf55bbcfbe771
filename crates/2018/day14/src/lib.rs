//! # [Chocolate Charts](https://adventofcode.com/2018/day/14)
//!
//! Two elves add the digits of their recipes' total score to a board, and each steps on by one more
//! than its score. Read the ten scores after a given number, and find where given digits first
//! appear.
//!
//! **Keep the board as a list of bytes, and try each place on it in turn, baking only as far as
//! needed.**
//!
//! Techniques: simulation, sliding window, vector code.
//!
//! Limits: up to 100 digits, and 500,000,000 recipes. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_DIGITS: usize = 100;
const MOST_RECIPES: usize = if cfg!(test) { 2_000_000 } else { 500_000_000 };
const SCORES_READ: usize = 10;

/// The input: a count in part 1, and a run of scores in part 2.
pub struct Digits(Vec<u8>);

impl Digits {
    fn count(&self) -> Result<usize> {
        let append =
            |count: usize, &digit| count.saturating_mul(10).saturating_add(usize::from(digit));
        let count = self.0.iter().fold(0, append);
        ensure!(count <= MOST_RECIPES, "the count is over {MOST_RECIPES} recipes");
        Ok(count)
    }
}

/// The scores so far, and where the two elves are.
struct Board {
    scores: Vec<u8>,
    elves: [usize; 2],
}

impl Board {
    fn new() -> Self {
        Self { scores: vec![3, 7], elves: [0, 1] }
    }

    /// Bakes until there are `length` scores, or one more if the last step adds two.
    fn bake_to(&mut self, length: usize) {
        let Self { scores, elves } = self;
        while scores.len() < length {
            let total = scores[elves[0]] + scores[elves[1]];
            if total >= 10 {
                scores.push(1);
            }
            scores.push(total % 10);
            *elves = elves.map(|elf| (elf + 1 + usize::from(scores[elf])) % scores.len());
        }
    }

    fn stretch(&mut self, start: usize, length: usize) -> &[u8] {
        self.bake_to(start + length);
        &self.scores[start..start + length]
    }
}

fn written(scores: &[u8]) -> String {
    scores.iter().map(u8::to_string).collect()
}

fn not_found() -> Error {
    Error::new(format!("the digits are not among the first {MOST_RECIPES} scores"))
}

/// Reads the digits.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Digits> {
    let digits = parse_all(run_of("a digit", |byte| byte.is_ascii_digit()), input)?;
    ensure!(digits.len() <= MOST_DIGITS, "there are more than {MOST_DIGITS} digits");
    Ok(Digits(digits.bytes().map(|digit| digit - b'0').collect()))
}

/// The ten scores after that many recipes.
#[aoc(day14, part1, plain)]
pub fn part1_plain(digits: &Digits) -> Result<String> {
    Ok(written(Board::new().stretch(digits.count()?, SCORES_READ)))
}

/// How many recipes come before the digits first appear.
#[aoc(day14, part2, plain)]
pub fn part2_plain(digits: &Digits) -> Result<usize> {
    let mut board = Board::new();
    (0..MOST_RECIPES)
        .find(|&start| board.stretch(start, digits.0.len()) == digits.0)
        .ok_or_else(not_found)
}

/// Part 1, tuned.
#[aoc(day14, part1)]
pub fn part1(digits: &Digits) -> Result<String> {
    Ok(written(&fast::scores_after(digits.count()?)))
}

/// Part 2, tuned.
#[aoc(day14, part2)]
pub fn part2(digits: &Digits) -> Result<usize> {
    fast::first_place(&digits.0).ok_or_else(not_found)
}

day!(2018, 14, "Chocolate Charts", lesson: include_str!("../README.md"));
