//! # [Rain Risk](https://adventofcode.com/2020/day/12)
//!
//! A ferry follows a list of moves and turns. In both parts it has an arrow that turns about it and
//! that it sails along: its heading in part 1, its waypoint in part 2. The only difference is whether
//! a compass move shifts the ship or the arrow.
//!
//! Telling the instructions apart costs more than obeying them, so both ferries sail as the list is
//! read.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;

/// The most that a route's distances add up to. A position stays below the square of it.
const LONGEST_ROUTE: i64 = 2_000_000_000;

enum Instruction {
    Shift(Direction),
    Left,
    Right,
    Forward,
}

struct Ferry {
    position: Point,
    arrow: Point,
}

impl Ferry {
    fn turn(&mut self, quarters: i64) {
        let Point { x: cosine, y: sine } = Direction::Right.turn(quarters).step();
        self.arrow = self.arrow * cosine + self.arrow.turn_right() * sine;
    }

    fn forward(&mut self, times: i64) {
        self.position += self.arrow * times;
    }
}

/// A ferry for each reading of the instructions.
pub struct Voyage {
    by_heading: Ferry,
    by_waypoint: Ferry,
    length: i64,
}

impl Voyage {
    #[inline(always)]
    fn obey<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (digits, instruction) = one_byte("one of `NESWLRF`", instruction).parse(input)?;
        let (rest, amount) = number::<u32>(digits)?;
        let amount = i64::from(amount);
        match instruction {
            Instruction::Left | Instruction::Right if amount % 90 != 0 => {
                return Err(reject(digits, "a turn must be a multiple of 90 degrees"));
            }
            Instruction::Left => self.turn(-amount / 90),
            Instruction::Right => self.turn(amount / 90),
            _ if self.length + amount > LONGEST_ROUTE => {
                return Err(reject(
                    digits,
                    format!("the distances add up to more than the limit of {LONGEST_ROUTE}"),
                ));
            }
            Instruction::Shift(direction) => {
                self.length += amount;
                self.by_heading.position += direction.step() * amount;
                self.by_waypoint.arrow += direction.step() * amount;
            }
            Instruction::Forward => {
                self.length += amount;
                self.by_heading.forward(amount);
                self.by_waypoint.forward(amount);
            }
        }
        Ok((rest, ()))
    }

    fn turn(&mut self, quarters: i64) {
        self.by_heading.turn(quarters);
        self.by_waypoint.turn(quarters);
    }
}

fn instruction(letter: u8) -> Option<Instruction> {
    match letter {
        b'L' => Some(Instruction::Left),
        b'R' => Some(Instruction::Right),
        b'F' => Some(Instruction::Forward),
        _ => Direction::from_nesw(letter).map(Instruction::Shift),
    }
}

/// Reads and follows one instruction a line, such as `W4` or `L270`.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Voyage> {
    let (east, north) = (Direction::Right.step(), Direction::Up.step());
    let ferry = |arrow| Ferry { position: Point::ORIGIN, arrow };
    let mut voyage =
        Voyage { by_heading: ferry(east), by_waypoint: ferry(east * 10 + north), length: 0 };
    parse_all(lines(|line| voyage.obey(line)), input)?;
    Ok(voyage)
}

/// The ship's distance from its start when compass moves shift the ship.
#[aoc(day12, part1)]
pub fn part1(voyage: &Voyage) -> u64 {
    voyage.by_heading.position.manhattan(Point::ORIGIN)
}

/// The ship's distance from its start when compass moves shift the waypoint.
#[aoc(day12, part2)]
pub fn part2(voyage: &Voyage) -> u64 {
    voyage.by_waypoint.position.manhattan(Point::ORIGIN)
}

day!(2020, 12, "Rain Risk");
