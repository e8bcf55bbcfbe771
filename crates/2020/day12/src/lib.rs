//! # [Rain Risk](https://adventofcode.com/2020/day/12)
//!
//! A ferry follows a list of moves and turns. In both parts it has an arrow that turns about it and
//! that it sails along: its heading in part 1, its waypoint in part 2. The only difference is whether
//! a compass move shifts the ship or the arrow.
//!
//! Every instruction is stored as a shift, a turn and a run forward, two of which do nothing, so
//! sailing has no branch to mispredict.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;

/// The most that a route's distances add up to. A position stays below the square of it.
const LONGEST_ROUTE: i64 = 2_000_000_000;

#[derive(Clone, Copy)]
struct Instruction {
    shift: Point,
    /// Where the turn takes an arrow that points east.
    turn: Point,
    forward: i64,
}

/// The instructions, in order.
pub struct Route(Vec<Instruction>);

impl Route {
    /// How far from the start the ship ends, if `shift` applies a compass move to ship and arrow.
    fn sail(&self, mut arrow: Point, shift: impl Fn(&mut Point, &mut Point, Point)) -> u64 {
        let mut ship = Point::ORIGIN;
        for instruction in &self.0 {
            shift(&mut ship, &mut arrow, instruction.shift);
            arrow = arrow * instruction.turn.x + arrow.turn_right() * instruction.turn.y;
            ship += arrow * instruction.forward;
        }
        ship.manhattan(Point::ORIGIN)
    }
}

#[inline(always)]
fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let letter = |byte| b"NESWLRF".contains(&byte).then_some(byte);
    let (digits, action) = one_byte("one of `NESWLRF`", letter).parse(input)?;
    let (rest, amount) = number::<u32>.map(i64::from).parse(digits)?;
    let quarters = i64::from(action == b'R') - i64::from(action == b'L');
    if quarters * (amount % 90) != 0 {
        return Err(reject(digits, "a turn must be a multiple of 90 degrees"));
    }
    let shift = Direction::from_nesw(action).map_or(Point::ORIGIN, Direction::step) * amount;
    let turn = Direction::Right.turn(quarters * (amount / 90)).step();
    Ok((rest, Instruction { shift, turn, forward: i64::from(action == b'F') * amount }))
}

/// Reads one instruction a line, such as `W4` or `L270`.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Route> {
    let route = parse_all(lines(instruction), input)?;
    let length: i64 =
        route.iter().map(|step| step.shift.manhattan(Point::ORIGIN) as i64 + step.forward).sum();
    ensure!(
        length <= LONGEST_ROUTE,
        "the distances add up to more than the limit of {LONGEST_ROUTE}"
    );
    Ok(Route(route))
}

/// The ship's distance from its start when compass moves shift the ship.
#[aoc(day12, part1)]
pub fn part1(route: &Route) -> u64 {
    route.sail(Direction::Right.step(), |ship, _, step| *ship += step)
}

/// The ship's distance from its start when compass moves shift the waypoint.
#[aoc(day12, part2)]
pub fn part2(route: &Route) -> u64 {
    route.sail(Direction::Right.step() * 10 + Direction::Up.step(), |_, waypoint, step| {
        *waypoint += step
    })
}

day! {
    year: 2020,
    day: 12,
    title: "Rain Risk",
    direct: parse => [part1, part2],
    solvers: [day12_part1, day12_part2],
    sample: sample::generate,
    trim_lines: true,
}
