//! # [Lavaduct Lagoon](https://adventofcode.com/2023/day/18)
//!
//! A digger cuts a loop of trench, and then clears its inside. Find the lagoon's size, and again
//! with the far longer moves that are hidden in the colour codes.
//!
//! **The shoelace formula gives the area within the trench's centre line, and by Pick's theorem the
//! rest is half the perimeter plus one.**
//!
//! Techniques: geometry, flood fill.
//!
//! Limits: up to 20,000 moves, with lengths of 32 bits. A trench that meets itself is refused.

mod crossings;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Bounds, Direction, Point};
use advent_puzzle::prelude::*;

const MOST_MOVES: usize = 20_000;
const CODED_DIRECTIONS: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// A move as it is written, and its colour.
pub struct Instruction {
    direction: Direction,
    length: u32,
    colour: u32,
}

/// The cubes that are dug out by these moves, each a direction and a length.
fn lagoon(moves: &[(Direction, u32)]) -> Result<u128> {
    let (mut at, mut cuts) = (Point::ORIGIN, Vec::new());
    let (mut area, mut perimeter) = (0_i128, 0);
    for (&(direction, length), line) in moves.iter().zip(1..) {
        let step = direction.step() * length.into();
        // The shoelace formula, for sides that are all level or upright.
        area += i128::from(at.x) * i128::from(step.y);
        perimeter += u128::from(length);
        if length > 0 {
            cuts.push((Bounds { min: at, max: at }.including(at + step), line));
        }
        at += step;
    }
    ensure!(at == Point::ORIGIN, "the trench does not end where it began");
    crossings::check_apart(&cuts)?;
    Ok(area.unsigned_abs() + perimeter / 2 + 1)
}

fn colour(input: &str) -> Parsed<'_, u32> {
    let digit = || one_byte("a hexadecimal digit", |byte| char::from(byte).to_digit(16));
    let (rest, digits) = (digit(), digit(), digit(), digit(), digit(), digit()).parse(input)?;
    Ok((rest, <[u32; 6]>::from(digits).iter().fold(0, |colour, digit| 16 * colour + digit)))
}

/// Reads one instruction a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Vec<Instruction>> {
    let direction = one_byte("`U`, `D`, `L` or `R`", Direction::from_udlr);
    let line = (direction, literal(" "), number, literal(" (#"), colour, literal(")"));
    let line =
        line.map(|(direction, _, length, _, colour, _)| Instruction { direction, length, colour });
    let plan = parse_all(lines(line), input)?;
    ensure!(plan.len() <= MOST_MOVES, "a plan may have {MOST_MOVES} moves");
    Ok(plan)
}

/// The lagoon's size.
#[aoc(day18, part1)]
pub fn part1(plan: &[Instruction]) -> Result<u128> {
    lagoon(&plan.iter().map(|step| (step.direction, step.length)).collect::<Vec<_>>())
}

/// Its size when each colour is five digits of length and one of direction.
#[aoc(day18, part2)]
pub fn part2(plan: &[Instruction]) -> Result<u128> {
    let decode = |(step, line): (&Instruction, usize)| {
        let Some(&direction) = CODED_DIRECTIONS.get(step.colour as usize % 16) else {
            return Err(Error::new("this line's colour must end in 0, 1, 2 or 3").at(line, 1));
        };
        Ok((direction, step.colour / 16))
    };
    lagoon(&plan.iter().zip(1..).map(decode).collect::<Result<Vec<_>>>()?)
}

day!(2023, 18, "Lavaduct Lagoon", lesson: include_str!("../README.md"), small: sample::small);
