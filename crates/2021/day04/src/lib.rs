//! # [Giant Squid](https://adventofcode.com/2021/day/4)
//!
//! Find the first and the last bingo board to win.
//!
//! **Replace each number by the turn on which it is drawn, and the game need not be played.**
//!
//! Techniques: simulation, hashing.
//!
//! Limits: square boards of any one size, with numbers of up to 32 bits. A tie for first or last
//! between boards with different scores is refused.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const NEVER: usize = usize::MAX;

/// The numbers in the order in which they are drawn, and the boards.
pub struct Game {
    draws: Vec<u32>,
    boards: Vec<Board>,
}

/// A square of numbers, row by row.
type Board = Vec<u32>;

/// When a board wins, and with what score.
struct Win {
    turn: usize,
    score: u128,
}

impl Game {
    /// The win of each board that ever has one.
    fn wins(&self) -> impl Iterator<Item = Win> {
        // Backwards, so that a number drawn twice keeps its first turn.
        let drawn_on: FxHashMap<u32, usize> =
            self.draws.iter().enumerate().rev().map(|(turn, &number)| (number, turn)).collect();
        self.boards.iter().filter_map(move |board| {
            let turn_of = |number| *drawn_on.get(number).unwrap_or(&NEVER);
            let turns = board.iter().map(turn_of).collect_vec();
            let turn = winning_turn(&turns, board.len().isqrt());
            let unmarked = board.iter().zip(turns).filter(|&(_, drawn)| drawn > turn);
            let sum: u128 = unmarked.map(|(&number, _)| u128::from(number)).sum();
            Some(Win { turn, score: sum * u128::from(*self.draws.get(turn)?) })
        })
    }
}

/// A line is complete on the latest of its turns, and a board wins with its earliest line.
fn winning_turn(turns: &[usize], side: usize) -> usize {
    let complete = |first: usize, stride: usize| {
        (0..side).map(|step| turns[first + step * stride]).fold(0, usize::max)
    };
    let rows = (0..side).map(|row| complete(row * side, 1));
    let columns = (0..side).map(|column| complete(column, side));
    rows.chain(columns).fold(NEVER, usize::min)
}

/// The score of boards that win on the same turn.
fn score(winners: &[Win]) -> Result<u128> {
    let [first, others @ ..] = winners else { bail!("no board ever wins") };
    ensure!(
        others.iter().all(|other| other.score == first.score),
        "boards with different scores win together on draw {}",
        first.turn + 1
    );
    Ok(first.score)
}

/// Spaces pad the columns.
fn row(input: &str) -> Parsed<'_, Vec<u32>> {
    separated(" ", |cell| number(str::trim_start_matches(cell, ' '))).parse(input)
}

fn board(input: &str, side: usize) -> Parsed<'_, Board> {
    let full_row = |line| match row(line)? {
        (rest, row) if row.len() == side => Ok((rest, row)),
        (rest, _) => Err(reject(rest, format!("expected {side} numbers, as in the first row"))),
    };
    let (rest, rows) = lines(full_row).parse(input)?;
    if rows.len() != side {
        let message = format!("expected a board of {side} rows, found {}", rows.len());
        return Err(reject(input, message));
    }
    Ok((rest, rows.concat()))
}

fn boards(input: &str) -> Parsed<'_, Vec<Board>> {
    let side = row(input)?.1.len();
    paragraphs(|input| board(input, side)).parse(input)
}

/// Reads the draws, and then a paragraph for each board.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Game> {
    let (draws, (), boards) = parse_all((separated(",", number), blank_line, boards), input)?;
    Ok(Game { draws, boards })
}

/// The score of the first board to win.
#[aoc(day4, part1)]
pub fn part1(game: &Game) -> Result<u128> {
    score(&game.wins().min_set_by_key(|win| win.turn))
}

/// The score of the last board to win.
#[aoc(day4, part2)]
pub fn part2(game: &Game) -> Result<u128> {
    score(&game.wins().max_set_by_key(|win| win.turn))
}

day!(
    2021, 4, "Giant Squid",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
