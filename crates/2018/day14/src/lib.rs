//! # [Chocolate Charts](https://adventofcode.com/2018/day/14)
//!
//! Two elves add the digits of their recipes' total score to a board, and each steps on by one more
//! than its score. Read the ten scores after a given number, and find where given digits first
//! appear.
//!
//! **Wherever an elf comes round the board, it soon joins the same trail, so only the scores on
//! that trail are kept.** Both elves then read neighbouring bytes, and `kitchen` bakes thousands of
//! recipes at once.
//!
//! Techniques: simulation, vector code.
//!
//! Limits: up to 100 digits, and 500,000,000 recipes. Samples do not scale.

mod kitchen;
mod sample;
#[cfg(test)]
mod tests;
mod trail;

use advent_puzzle::prelude::*;
use kitchen::Kitchen;

const MOST_DIGITS: usize = 100;
const MOST_RECIPES: usize = if cfg!(test) { 2_000_000 } else { 500_000_000 };
const SCORES_READ: usize = 10;

/// The input: a count in part 1, and a run of scores in part 2.
pub struct Digits(Vec<u8>);

fn step(board: &mut Vec<u8>, elves: &mut [usize; 2]) {
    let total = board[elves[0]] + board[elves[1]];
    if total >= 10 {
        board.push(1);
    }
    board.push(total % 10);
    *elves = elves.map(|elf| (elf + 1 + usize::from(board[elf])) % board.len());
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
#[aoc(day14, part1)]
pub fn part1(digits: &Digits) -> Result<String> {
    let append = |count: usize, &digit| count.saturating_mul(10).saturating_add(usize::from(digit));
    let count = digits.0.iter().fold(0, append);
    ensure!(count <= MOST_RECIPES, "the count is over {MOST_RECIPES} recipes");
    let mut kitchen = Kitchen::new();
    while kitchen.recipes() < count + SCORES_READ {
        kitchen.bake();
    }
    let (start, latest) = kitchen.latest();
    Ok(latest[count - start..][..SCORES_READ].iter().map(u8::to_string).collect())
}

/// How many recipes come before the digits first appear.
#[aoc(day14, part2)]
pub fn part2(digits: &Digits) -> Result<usize> {
    let mut kitchen = Kitchen::new();
    while kitchen.recipes() < MOST_RECIPES {
        kitchen.bake();
        if let Some(place) = kitchen.find(&digits.0) {
            return Ok(place);
        }
    }
    Err(not_found())
}

/// Part 2, recipe by recipe.
#[aoc(day14, part2, plain)]
pub fn part2_plain(digits: &Digits) -> Result<usize> {
    let (mut board, mut elves) = (vec![3, 7], [0, 1]);
    for start in 0..MOST_RECIPES {
        while board.len() < start + digits.0.len() {
            step(&mut board, &mut elves);
        }
        if board[start..].iter().zip(&digits.0).all(|(score, digit)| score == digit) {
            return Ok(start);
        }
    }
    Err(not_found())
}

day!(2018, 14, "Chocolate Charts");
