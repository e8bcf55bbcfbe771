//! # [Giant Squid](https://adventofcode.com/2021/day/4)
//!
//! Find the first and the last bingo board to win. The game need not be played: replace each number
//! by the turn on which it is drawn. A row or column is complete on the latest of its turns, and a
//! board wins on the earliest turn that completes one.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::{Itertools, izip};
use rustc_hash::FxHashMap;

const REAL_SIDE: usize = 5;
const NEVER: usize = usize::MAX;
/// Numbers below this, as all real ones are, are looked up without hashing.
const SMALL: usize = 128;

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

/// A row as real boards have it: five columns, each two wide. It is read without a branch.
#[inline(always)]
fn real_row(input: &str) -> Option<(&str, [u32; REAL_SIDE])> {
    let text: &[u8; 3 * REAL_SIDE] = input.as_bytes().first_chunk()?;
    let (mut row, mut is_real) = ([0; REAL_SIDE], true);
    for (number, &[tens, ones, after], &wanted) in izip!(&mut row, text.as_chunks().0, b"    \n") {
        is_real &=
            (tens.is_ascii_digit() | (tens == b' ')) & ones.is_ascii_digit() & (after == wanted);
        *number = u32::from(tens & 15) * 10 + u32::from(ones & 15);
    }
    is_real.then(|| (&input[text.len() - 1..], row))
}

/// Adds a row to `numbers`. Spaces pad the columns.
#[inline(always)]
fn row<'a>(input: &'a str, numbers: &mut Vec<u32>) -> Parsed<'a, ()> {
    if let Some((rest, row)) = real_row(input) {
        numbers.extend_from_slice(&row);
        return Ok((rest, ()));
    }
    let cell = |input: &'a str| number(input.trim_start_matches(' '));
    separated(" ", cell).map(|row: Vec<u32>| numbers.extend(row)).parse(input)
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
        let (rest, ()) = for_each_line(full_row, |()| rows += 1).parse(start)?;
        if rows != side {
            return Err(reject(start, format!("expected a board of {side} rows, found {rows}")));
        }
        Ok((rest, ()))
    };
    let (rest, _) = paragraphs(board).parse(input)?;
    Ok((rest, Boards { side, numbers }))
}

/// Reads the draws and the boards, and scores each board that ever wins.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Win>> {
    let (draws, (), Boards { side, numbers }) =
        parse_all((separated(",", number::<u32>), blank_line, boards), input)?;
    let turns = turns(&draws, &numbers);
    let win = |(numbers, turns): (&[u32], &[usize])| {
        // Naming the real size lets the compiler unroll the loops for it.
        let turn = if side == REAL_SIDE {
            winning_turn(turns, REAL_SIDE)
        } else {
            winning_turn(turns, side)
        };
        let unmarked =
            |(&number, &drawn): (&u32, &usize)| u64::from(number) * u64::from(drawn > turn);
        let sum: u64 = numbers.iter().zip(turns).map(unmarked).fold(0, u64::wrapping_add);
        Some(Win { turn, score: u128::from(sum) * u128::from(*draws.get(turn)?) })
    };
    Ok(numbers.chunks(side * side).zip(turns.chunks(side * side)).filter_map(win).collect())
}

/// The turn on which each of `numbers` is first drawn.
fn turns(draws: &[u32], numbers: &[u32]) -> Vec<usize> {
    let (mut small, mut large) = ([NEVER; SMALL], FxHashMap::default());
    for (turn, &number) in draws.iter().enumerate().rev() {
        *small.get_mut(number as usize).unwrap_or_else(|| large.entry(number).or_default()) = turn;
    }
    let turn = |number: &u32| small.get(*number as usize).or_else(|| large.get(number));
    numbers.iter().map(|number| *turn(number).unwrap_or(&NEVER)).collect()
}

#[inline(always)]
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

day!(2021, 4, "Giant Squid");
