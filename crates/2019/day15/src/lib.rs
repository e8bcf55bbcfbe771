//! # [Oxygen System](https://adventofcode.com/2019/day/15)
//!
//! An Intcode program moves a droid about an unseen maze. Part 1 is the distance to the oxygen
//! system, and part 2 the time that oxygen takes to fill the maze from there.
//!
//! **The droid maps the whole maze depth first, and one breadth-first search from the oxygen system
//! answers both parts.** Distances come from the map and not from the droid's trail, so the maze
//! may have loops.
//!
//! Techniques: interpreters, depth-first search, breadth-first search.
//!
//! Limits: those of [`advent_machines::intcode`], and a maze that ends within 500 steps of the
//! start in each direction.

mod maze;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use maze::Maze;

/// The droid's program, and the steps from the oxygen system to the start and to the farthest tile.
pub struct Droid {
    program: Machine,
    distances: OnceCell<Result<[u32; 2]>>,
}

impl Droid {
    fn distances(&self) -> Result<[u32; 2]> {
        let measure = || {
            let maze = Maze::explore(&self.program)?;
            let steps = maze.distances(maze.oxygen()?);
            let farthest = steps.cells().iter().flatten().max().copied();
            Ok([steps[maze.start()], farthest].map(Option::unwrap_or_default))
        };
        self.distances.get_or_init(measure).clone()
    }
}

/// Reads the program.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Droid> {
    Ok(Droid { program: input.parse()?, distances: OnceCell::new() })
}

/// The fewest moves from the start to the oxygen system.
#[aoc(day15, part1)]
pub fn part1(droid: &Droid) -> Result<u32> {
    Ok(droid.distances()?[0])
}

/// The minutes that oxygen takes to reach every open tile.
#[aoc(day15, part2)]
pub fn part2(droid: &Droid) -> Result<u32> {
    Ok(droid.distances()?[1])
}

day!(2019, 15, "Oxygen System", show: show::frames);
