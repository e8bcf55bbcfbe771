//! # [Giant Squid](https://adventofcode.com/2021/day/4)
//!
//! Find the first and the last bingo board to win.
//!
//! **Replace each number by the turn on which it is drawn, and the game need not be played.** A row or
//! column is complete on the latest of its turns, and a board wins on the earliest turn that
//! completes one.
//!
//! Techniques: hashing.
//!
//! Limits: square boards of any one size, with numbers of up to 32 bits. Boards that tie for first
//! or last must have the same score.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const NEVER: usize = usize::MAX;

/// When a board wins, and with what score.
pub struct Win {
    turn: usize,
    score: u128,
}

/// A square of numbers, row by row.
type Board = Vec<u32>;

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

fn winning_turn(turns: &[usize], side: usize) -> usize {
    let complete = |first: usize, stride: usize| {
        (0..side).map(|step| turns[first + step * stride]).fold(0, usize::max)
    };
    (0..side).map(|line| complete(line * side, 1).min(complete(line, side))).fold(NEVER, usize::min)
}

fn win(board: &Board, draws: &[u32], drawn_on: &FxHashMap<u32, usize>) -> Option<Win> {
    let turns = board.iter().map(|number| *drawn_on.get(number).unwrap_or(&NEVER)).collect_vec();
    let turn = winning_turn(&turns, board.len().isqrt());
    let unmarked = board.iter().zip(turns).filter(|&(_, drawn)| drawn > turn);
    let sum: u128 = unmarked.map(|(&number, _)| u128::from(number)).sum();
    Some(Win { turn, score: sum * u128::from(*draws.get(turn)?) })
}

/// Reads the draws and the boards, and scores each board that ever wins.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Win>> {
    let (draws, (), boards) =
        parse_all((separated(",", number::<u32>), blank_line, boards), input)?;
    // Backwards, so that a number drawn twice keeps its first turn.
    let drawn_on = draws.iter().enumerate().rev().map(|(turn, &number)| (number, turn)).collect();
    Ok(boards.iter().filter_map(|board| win(board, &draws, &drawn_on)).collect())
}

/// The score of the first board to win.
#[aoc(day4, part1)]
pub fn part1(wins: &[Win]) -> Result<u128> {
    score(&wins.iter().min_set_by_key(|win| win.turn))
}

/// The score of the last board to win.
#[aoc(day4, part2)]
pub fn part2(wins: &[Win]) -> Result<u128> {
    score(&wins.iter().max_set_by_key(|win| win.turn))
}

fn score(winners: &[&Win]) -> Result<u128> {
    let [first, others @ ..] = winners else { bail!("no board ever wins") };
    ensure!(
        others.iter().all(|other| other.score == first.score),
        "boards with different scores win together on draw {}",
        first.turn + 1
    );
    Ok(first.score)
}

day!(2021, 4, "Giant Squid");
