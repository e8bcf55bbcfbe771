//! # [Set and Forget](https://adventofcode.com/2019/day/17)
//!
//! An Intcode program shows a scaffold with a robot on it. Part 1 finds where the scaffold crosses
//! itself. Part 2 sends the robot over all of it, with a route made of three short functions.
//!
//! **The route goes straight over every crossing, and backtracking splits it into three functions
//! that fit the robot's memory.** Whatever is left of the route begins either with a function that
//! is known or with a new one, so trying each of those misses no split.
//!
//! Techniques: backtracking, interpreters, grids.
//!
//! Limits: those of [`advent_machines::intcode`]. Part 2 needs the route that turns only where it
//! must to cover the scaffold, and to split within a million tries. Samples do not scale.

mod routines;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use routines::Move;

/// The program, and what its cameras show.
pub struct Robot {
    program: Machine,
    view: OnceCell<Result<Grid<u8>>>,
}

impl Robot {
    fn view(&self) -> Result<&Grid<u8>> {
        let look = || {
            let (picture, _) = self.program.clone().converse("")?;
            parse_all(byte_grid("scaffold, space or the robot", b"#.^>v<"), &picture)
                .map_err(|error| Error::new(format!("in the camera's view, {error}")))
        };
        self.view.get_or_init(look).as_ref().map_err(Error::clone)
    }
}

fn is_scaffold(view: &Grid<u8>, place: Point) -> bool {
    view.get(place).is_some_and(|&tile| tile != b'.')
}

/// The way over all the scaffold that goes straight on wherever it can.
fn route(view: &Grid<u8>) -> Result<Vec<Move>> {
    let robot = view.iter().find_map(|(at, &tile)| Some((at, Direction::from_arrow(tile)?)));
    let (mut place, mut heading) = robot.ok_or("the camera shows no robot")?;
    let mut unvisited = view.map(|&tile| tile == b'#');
    let scaffold = unvisited.cells().iter().filter(|&&tile| tile).count();
    let (mut left, mut route) = (scaffold, Vec::new());
    while left > 0 {
        let turns: [&[Move]; 4] = [&[], &[Move::Right], &[Move::Right; 2], &[Move::Left]];
        let is_open = |&turn: &i64| is_scaffold(view, place + heading.turn(turn).step());
        // A longer route has met some tile with the same heading twice, and goes in circles.
        let turn = [0, 1, 3, 2].into_iter().find(is_open).filter(|_| route.len() < 12 * scaffold);
        let turn = turn.ok_or("going straight over crossings does not cover the scaffold")?;
        route.extend(turns[turn as usize].iter().chain([&Move::Forward]));
        heading = heading.turn(turn);
        place += heading.step();
        left -= usize::from(std::mem::take(&mut unvisited[place]));
    }
    Ok(route)
}

/// Reads the program.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Robot> {
    Ok(Robot { program: input.parse()?, view: OnceCell::new() })
}

/// The sum of column times row over the crossings.
#[aoc(day17, part1)]
pub fn part1(robot: &Robot) -> Result<i64> {
    let view = robot.view()?;
    let is_crossing = |at: &Point| at.neighbours4().iter().all(|&next| is_scaffold(view, next));
    Ok(view.find_all(|&tile| tile != b'.').filter(is_crossing).map(|at| at.x * at.y).sum())
}

/// The dust that the robot collects on its way over all the scaffold.
#[aoc(day17, part2)]
pub fn part2(robot: &Robot) -> Result<i64> {
    let routines = routines::split(&route(robot.view()?)?)?;
    let mut awake = robot.program.clone();
    awake.write(0, 2)?;
    let (_, dust) = awake.converse(&format!("{routines}\nn\n"))?;
    Ok(dust.ok_or("the robot reports no dust")?)
}

day!(2019, 17, "Set and Forget", lesson: include_str!("../README.md"));
