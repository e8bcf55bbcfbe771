//! # [Like a GIF For Your Yard](https://adventofcode.com/2015/day/18)
//!
//! A grid of lights plays Conway's Life, with darkness beyond its edges. How many are on after a
//! hundred steps? And how many if the four corner lights are stuck on?
//!
//! The lights are a grid of bits, so hundreds of them step at once. Stuck lights are a second grid,
//! laid over the first at the start and after every step.

mod sample;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_puzzle::prelude::*;

const STEPS: u32 = 100;

/// Which lights are on.
pub struct Lights(BitGrid);

/// How the four corner lights behave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corners {
    /// Like any other light.
    Working,
    /// Always on.
    Stuck,
}

/// Reads rows of lights that are on (`#`) or off (`.`).
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Lights> {
    let [on] = parse_all(BitGrid::parser("`#` or `.`", *b"#", b'.'), input)?;
    Ok(Lights(on))
}

/// How many lights are on after a hundred steps.
#[aoc(day18, part1)]
pub fn part1(lights: &Lights) -> usize {
    lit_after(lights, Corners::Working, STEPS)
}

/// How many are on after a hundred steps with the corners stuck.
#[aoc(day18, part2)]
pub fn part2(lights: &Lights) -> usize {
    lit_after(lights, Corners::Stuck, STEPS)
}

/// How many lights are on after any number of steps.
pub fn lit_after(Lights(on): &Lights, corners: Corners, steps: u32) -> usize {
    let is_end = |at: i64, length: usize| at == 0 || at == length as i64 - 1;
    let stuck = BitGrid::from_fn(on.width(), on.height(), |light| {
        corners == Corners::Stuck && is_end(light.x, on.width()) && is_end(light.y, on.height())
    });
    let [mut on] = Overlay.step([on, &stuck]);
    for _ in 0..steps {
        [on] = Life.step([&on, &stuck]);
    }
    on.population()
}

struct Overlay;

impl BitRule<2, 1> for Overlay {
    #[inline(always)]
    fn next<A: Around>(&self, [on, stuck]: [A; 2]) -> [A::Bits; 1] {
        [on.here() | stuck.here()]
    }
}

struct Life;

impl BitRule<2, 1> for Life {
    #[inline(always)]
    fn next<A: Around>(&self, [on, stuck]: [A; 2]) -> [A::Bits; 1] {
        let near = on.neighbours();
        let enough = near.at_least(3) | on.here() & near.at_least(2);
        [enough & !near.at_least(4) | stuck.here()]
    }
}

day! {
    year: 2015,
    day: 18,
    title: "Like a GIF For Your Yard",
    direct: parse => [part1, part2],
    solvers: [day18_part1, day18_part2],
    sample: sample::generate,
    trim_lines: true,
}
