//! # [Permutation Promenade](https://adventofcode.com/2017/day/16)
//!
//! Sixteen programs in a line spin, swap by place and swap by name. Find their order after one
//! dance, and after a billion.
//!
//! **A dance is one shuffle of places and one renaming, and neither disturbs the other.** Swapping
//! two programs by name is the same as swapping their names, whenever it is done. So each of the
//! two permutations is raised to the billionth power alone, by repeated squaring.
//!
//! Techniques: combinatorics, simulation.
//!
//! Limits: at most 26 programs.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const PROGRAMS: Param<usize> = Param::new("programs", 16, 1..=26);
const STEPS: Param<u64> = Param::new("steps", 1_000_000_000, 0..=u64::MAX);

enum Move {
    Spin(usize),
    Exchange(usize, usize),
    Partner(usize, usize),
}

/// What all the moves come to.
pub struct Dance {
    /// For each place, where its program stood before.
    origins: Vec<usize>,
    /// For each name, which program had it before.
    bearers: Vec<usize>,
}

impl Dance {
    fn order_after(&self, dances: u64) -> String {
        let mut names = vec![b'a'; self.bearers.len()];
        for (name, bearer) in (b'a'..).zip(power(&self.bearers, dances)) {
            names[bearer] = name;
        }
        power(&self.origins, dances).into_iter().map(|origin| char::from(names[origin])).collect()
    }
}

fn power(permutation: &[usize], exponent: u64) -> Vec<usize> {
    if exponent == 0 {
        return (0..permutation.len()).collect();
    }
    let half = power(permutation, exponent / 2);
    let twice = half.iter().map(|&index| half[index]);
    twice.map(|index| if exponent % 2 == 1 { permutation[index] } else { index }).collect()
}

fn dance_move(input: &str, programs: usize) -> Parsed<'_, Move> {
    let place = || number_in(0..=programs - 1);
    let index =
        |name: u8| Some(usize::from(name.wrapping_sub(b'a'))).filter(|&index| index < programs);
    let name = || one_byte("the name of a program", index);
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
    let mut dance = Dance { origins: (0..programs).collect(), bearers: (0..programs).collect() };
    // A spin only changes which place counts as the front.
    let mut front = 0;
    let wrap = |place: usize| place.checked_sub(programs).unwrap_or(place);
    let perform = |step| match step {
        Move::Spin(size) => front = wrap(front + programs - size),
        Move::Exchange(a, b) => dance.origins.swap(wrap(front + a), wrap(front + b)),
        Move::Partner(a, b) => dance.bearers.swap(a, b),
    };
    parse_all(separated(",", (|input| dance_move(input, programs)).map(perform)), input)?;
    dance.origins.rotate_left(front);
    Ok(dance)
}

/// The order after one dance.
#[aoc(day16, part1)]
pub fn part1(dance: &Dance) -> String {
    dance.order_after(1)
}

/// The order after a billion dances.
#[aoc(day16, part2)]
pub fn part2(dance: &Dance) -> String {
    dance.order_after(STEPS.get())
}

day!(2017, 16, "Permutation Promenade", params: &[&PROGRAMS, &STEPS]);
