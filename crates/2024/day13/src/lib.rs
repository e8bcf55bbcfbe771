//! # [Claw Contraption](https://adventofcode.com/2024/day/13)
//!
//! Two buttons move a claw by fixed steps, for 3 tokens and for 1. Win every prize that can be won
//! as cheaply as possible, and then again with the prizes ten trillion further off.
//!
//! **Two equations in two unknowns have one solution, which Cramer's rule gives.** The prize can be
//! won if that solution is in whole numbers that are not negative.
//!
//! Techniques: linear algebra, modular arithmetic.
//!
//! Limits: numbers fit 32 bits. Part 1 presses each button at most 100 times.

mod parallel;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Point;
use advent_puzzle::prelude::*;

const FURTHER: i64 = 10_000_000_000_000;

/// Two buttons' steps, and a prize.
pub struct Machine {
    a: Point,
    b: Point,
    prize: Point,
}

fn cross(one: Point, other: Point) -> i128 {
    i128::from(one.x) * i128::from(other.y) - i128::from(one.y) * i128::from(other.x)
}

impl Machine {
    fn fewest_tokens(&self, further: i64, most: i128) -> Option<i128> {
        let (a, b, prize) = (self.a, self.b, self.prize + Point::new(further, further));
        let tokens = |[on_a, on_b]: [i128; 2]| {
            let reaches = |a: i64, b: i64, goal: i64| {
                on_a * i128::from(a) + on_b * i128::from(b) == goal.into()
            };
            let is_allowed = (0..=most).contains(&on_a) && (0..=most).contains(&on_b);
            let wins = is_allowed && reaches(a.x, b.x, prize.x) && reaches(a.y, b.y, prize.y);
            wins.then(|| 3 * on_a + on_b)
        };
        match cross(a, b) {
            0 => parallel::candidates(a, b, prize, most).into_iter().filter_map(tokens).min(),
            // A division with a remainder gives presses that miss, which `tokens` finds out.
            area => tokens([cross(prize, b) / area, cross(a, prize) / area]),
        }
    }
}

fn point<'a>(before_x: &'static str, before_y: &'static str) -> impl TextParser<'a, Point> {
    (literal(before_x), number::<u32>, literal(before_y), number::<u32>)
        .map(|(_, x, _, y)| Point::new(x.into(), y.into()))
}

/// Reads machines of three lines each, with blank lines between them.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Vec<Machine>> {
    let (a, b) = (point("Button A: X+", ", Y+"), point("Button B: X+", ", Y+"));
    let machine = (a, newline, b, newline, point("Prize: X=", ", Y="));
    parse_all(paragraphs(machine.map(|(a, (), b, (), prize)| Machine { a, b, prize })), input)
}

/// The fewest tokens that win every prize within reach.
#[aoc(day13, part1)]
pub fn part1(machines: &[Machine]) -> i128 {
    machines.iter().filter_map(|machine| machine.fewest_tokens(0, 100)).sum()
}

/// The same with the prizes far off, and no limit on presses.
#[aoc(day13, part2)]
pub fn part2(machines: &[Machine]) -> i128 {
    machines.iter().filter_map(|machine| machine.fewest_tokens(FURTHER, i64::MAX.into())).sum()
}

day!(
    2024, 13, "Claw Contraption",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
