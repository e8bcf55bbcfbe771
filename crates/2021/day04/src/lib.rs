//! # [Giant Squid](https://adventofcode.com/2021/day/4)
//!
//! Find the first and the last bingo board to win. The game need not be played: replace each number
//! by the turn on which it is drawn. A row or column is complete on the latest of its turns, and a
//! board wins on the earliest turn that completes one.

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

/// Square boards of one size, each row by row.
struct Boards {
    side: usize,
    numbers: Vec<u32>,
}

/// Adds a row to `numbers`. Spaces pad the columns.
#[inline]
fn row<'a>(mut input: &'a str, numbers: &mut Vec<u32>) -> Parsed<'a, ()> {
    loop {
        let padding = input.bytes().take_while(|&byte| byte == b' ').count();
        let (rest, value) = number(&input[padding..])?;
        numbers.push(value);
        if !rest.starts_with(' ') {
            return Ok((rest, ()));
        }
        input = &rest[1..];
    }
}

fn boards(input: &str) -> Parsed<'_, Boards> {
    let mut numbers = Vec::with_capacity(input.len() / 3);
    row(input, &mut numbers)?;
    let side = numbers.drain(..).count();
    let board = |start| {
        let mut rows = 0;
        let full_row = |line| {
            let before = numbers.len();
            let (rest, ()) = row(line, &mut numbers)?;
            if numbers.len() - before != side {
                return Err(reject(rest, format!("expected {side} numbers, as in the first row")));
            }
            Ok((rest, ()))
        };
        let (rest, ()) = for_each_line(full_row, |()| rows += 1).parse_complete(start)?;
        if rows != side {
            return Err(reject(start, format!("expected a board of {side} rows, found {rows}")));
        }
        Ok((rest, ()))
    };
    let (rest, _) = paragraphs(board).parse_complete(input)?;
    Ok((rest, Boards { side, numbers }))
}

/// Reads the draws and the boards, and scores each board that ever wins.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Win>> {
    let (draws, (), Boards { side, numbers }) =
        parse_all((separated(",", number::<u32>), blank_line, boards), input)?;
    // In reverse, so that a number drawn twice keeps its first turn.
    let turn_of: FxHashMap<u32, usize> =
        draws.iter().enumerate().rev().map(|(turn, &number)| (number, turn)).collect();
    let turns = numbers.iter().map(|number| *turn_of.get(number).unwrap_or(&NEVER)).collect_vec();

    let win = |(numbers, turns): (&[u32], &[usize])| {
        let turn = winning_turn(turns, side);
        let unmarked =
            |(&number, &drawn): (&u32, &usize)| u64::from(number) * u64::from(drawn > turn);
        let sum: u64 = numbers.iter().zip(turns).map(unmarked).sum();
        Some(Win { turn, score: u128::from(sum) * u128::from(*draws.get(turn)?) })
    };
    Ok(numbers.chunks(side * side).zip(turns.chunks(side * side)).filter_map(win).collect())
}

fn winning_turn(turns: &[usize], side: usize) -> usize {
    let complete = |first: usize, stride: usize| {
        (0..side).map(|step| turns[first + step * stride]).fold(0, usize::max)
    };
    (0..side).map(|line| complete(line * side, 1).min(complete(line, side))).fold(NEVER, usize::min)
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

day! {
    year: 2021,
    day: 4,
    title: "Giant Squid",
    direct: parse => [part1, part2],
    solvers: [day4_part1, day4_part2],
    sample: sample::generate,
    trim_lines: true,
}
