//! # [Permutation Promenade](https://adventofcode.com/2017/day/16)
//!
//! Sixteen programs in a line spin, swap by place and swap by name. Find their order after one
//! dance, and after a billion.
//!
//! **The line soon comes back to its first order, so the billionth dance can be looked up in that
//! cycle.**
//!
//! Techniques: cycle detection, simulation, combinatorics.
//!
//! Limits: at most 26 programs. For the plain solver, the order must repeat within a million dances
//! and 500 million moves.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::cycle;
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const PROGRAMS: Param<usize> = Param::new("programs", 16, 1..=26);
const STEPS: Param<u64> = Param::new("steps", 1_000_000_000, 0..=u64::MAX);
const MOST_DANCES: u64 = 1_000_000;
const MOST_MOVES: u64 = 500_000_000;

#[derive(Clone, Copy)]
enum Move {
    Spin(u8),
    /// Two places.
    Exchange(u8, u8),
    /// Two names.
    Partner(u8, u8),
}

/// The moves, and how many programs make them.
pub struct Dance {
    programs: usize,
    moves: Vec<Move>,
    /// The tuned solver finds it once for both parts.
    effect: OnceCell<fast::Effect>,
}

/// The programs' names, from the front.
type Line = Vec<u8>;

impl Dance {
    fn start(&self) -> Line {
        (b'a'..=b'z').take(self.programs).collect()
    }

    fn perform(&self, mut line: Line) -> Line {
        for &step in &self.moves {
            match step {
                Move::Spin(size) => line.rotate_right(size.into()),
                Move::Exchange(a, b) => line.swap(a.into(), b.into()),
                Move::Partner(a, b) => {
                    let find = |name| line.iter().position(|&program| program == name);
                    let (a, b) = find(a).zip(find(b)).expect("the parser knows the names");
                    line.swap(a, b);
                }
            }
        }
        line
    }
}

fn text(line: &[u8]) -> String {
    line.iter().copied().map(char::from).collect()
}

fn dance_move(input: &str, programs: u8) -> Parsed<'_, Move> {
    let place = || number_in(0..=programs - 1);
    let known = |name: u8| (b'a'..b'a' + programs).contains(&name).then_some(name);
    let name = || one_byte("the name of a program", known);
    let (rest, kind) =
        one_byte("`s`, `x` or `p`", |kind| b"sxp".contains(&kind).then_some(kind)).parse(input)?;
    match kind {
        b's' => number_in(0..=programs).map(Move::Spin).parse(rest),
        b'x' => separated_pair(place(), literal("/"), place())
            .map(|(a, b)| Move::Exchange(a, b))
            .parse(rest),
        _ => separated_pair(name(), literal("/"), name())
            .map(|(a, b)| Move::Partner(a, b))
            .parse(rest),
    }
}

/// Reads the moves, with commas between them.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Dance> {
    let programs = PROGRAMS.get();
    let moves = parse_all(separated(",", |input| dance_move(input, programs as u8)), input)?;
    Ok(Dance { programs, moves, effect: OnceCell::new() })
}

/// The order after one dance.
#[aoc(day16, part1, plain)]
pub fn part1_plain(dance: &Dance) -> String {
    text(&dance.perform(dance.start()))
}

/// The order after a billion dances.
#[aoc(day16, part2, plain)]
pub fn part2_plain(dance: &Dance) -> Result<String> {
    let limit = MOST_DANCES.min(MOST_MOVES / dance.moves.len() as u64);
    let orders = cycle::orbit(dance.start(), limit, |line| dance.perform(line.clone()))?;
    Ok(text(orders.after(STEPS.get())))
}

/// Part 1, tuned.
#[aoc(day16, part1)]
pub fn part1(dance: &Dance) -> String {
    fast::order_after(dance, 1)
}

/// Part 2, tuned.
#[aoc(day16, part2)]
pub fn part2(dance: &Dance) -> String {
    fast::order_after(dance, STEPS.get())
}

day!(
    2017, 16, "Permutation Promenade",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&PROGRAMS, &STEPS],
);
