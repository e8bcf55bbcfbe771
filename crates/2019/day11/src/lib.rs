//! # [Space Police](https://adventofcode.com/2019/day/11)
//!
//! An Intcode program steers a robot that paints a red hull green (1) and red (0). Part 1 counts
//! the panels that it paints. Started on a green panel, it paints the letters that part 2 reads.
//!
//! **The robot answers each request for input with the colour under it, and a map keeps only the
//! panels that it has painted.** So the one where it stops does not count unless it was painted.
//!
//! Techniques: interpreters, simulation, hashing.
//!
//! Limits: those of [`advent_machines::intcode`], and a million moves. Samples scale in part 1.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Direction, Point, read_letters};
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

const MOST_MOVES: u64 = 1_000_000;

struct Robot {
    brain: Machine,
    /// What the program has printed and the robot has yet to do, last first.
    orders: Vec<i64>,
    place: Point,
    heading: Direction,
    moves: Budget,
    /// Whether each panel that has been painted is green.
    painted: FxHashMap<Point, bool>,
    starts_on_green: bool,
}

impl Robot {
    fn new(program: &Machine, starts_on_green: bool) -> Result<Self> {
        let (mut brain, painted) = (program.clone(), FxHashMap::default());
        let (place, heading) = (Point::ORIGIN, Direction::Up);
        let orders = brain.exchange(&[])?.iter().rev().copied().collect();
        let moves = Budget::new(MOST_MOVES).counting("moves");
        Ok(Self { brain, orders, place, heading, moves, painted, starts_on_green })
    }

    fn is_green(&self, panel: Point) -> bool {
        self.painted.get(&panel).copied().unwrap_or(self.starts_on_green && panel == Point::ORIGIN)
    }

    /// The program's next output, unless it halts.
    fn order(&mut self) -> Result<Option<bool>> {
        while self.orders.is_empty() && !self.brain.is_halted() {
            let colour = self.is_green(self.place).into();
            self.orders.extend(self.brain.exchange(&[colour])?.iter().rev());
        }
        match self.orders.pop() {
            Some(other @ (..0 | 2..)) => bail!("the program prints {other}, which is not 0 or 1"),
            order => Ok(order.map(|bit| bit == 1)),
        }
    }

    /// Paints, turns and moves. Returns whether there may be more to do.
    fn step(&mut self) -> Result<bool> {
        let Some(is_green) = self.order()? else { return Ok(false) };
        self.painted.insert(self.place, is_green);
        let Some(turns_right) = self.order()? else { return Ok(false) };
        self.heading = self.heading.turn(if turns_right { 1 } else { -1 });
        self.place += self.heading.step();
        self.moves.spend(1)?;
        Ok(true)
    }

    fn finished(mut self) -> Result<Self> {
        while self.step()? {}
        Ok(self)
    }

    fn green_panels(&self) -> impl Iterator<Item = Point> {
        let others = self.painted.keys().copied().filter(|&panel| panel != Point::ORIGIN);
        others.chain([Point::ORIGIN]).filter(|&panel| self.is_green(panel))
    }
}

/// Reads the program.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// How many panels are painted at least once.
#[aoc(day11, part1, plain)]
pub fn part1_plain(program: &Machine) -> Result<usize> {
    Ok(Robot::new(program, false)?.finished()?.painted.len())
}

/// The letters that are painted after a start on green.
#[aoc(day11, part2)]
pub fn part2(program: &Machine) -> Result<String> {
    let dots: Vec<_> = Robot::new(program, true)?.finished()?.green_panels().collect();
    Ok(read_letters(&dots)?)
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(program: &Machine) -> Result<usize> {
    fast::painted(program).map_or_else(|| part1_plain(program), Ok)
}

day!(2019, 11, "Space Police", lesson: include_str!("../README.md"), show: show::frames);
