//! # [Unstable Diffusion](https://adventofcode.com/2022/day/23)
//!
//! Elves spread out over endless ground. Each round, an elf with company proposes a step to the
//! first side that is clear, in an order that rotates, and takes it unless another wants the same
//! square. How loose are they after ten rounds, and when do they stop?
//!
//! **The elves are a grid of bits, and a round is two passes over it: propose, then move.** Only
//! elves that face each other can want one square, since any others would be diagonal neighbours
//! and so block each other's side. An elf therefore looks just two squares ahead for a rival.
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: at most 65,536 rows and columns. The elves must stop within about 2³⁴ ÷ (the area that
//! they cover) rounds, and at most 2²⁰. Samples stop growing at scale 20.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_puzzle::prelude::*;

/// North, south, west and east: the order of the first round.
const SIDES: usize = 4;

/// The elves, some rounds into their work.
#[derive(Clone)]
pub struct Grove {
    elves: BitGrid,
    rounds: u64,
}

/// Reads a map of elves (`#`) and ground (`.`).
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Grove> {
    let [elves] = parse_all(BitGrid::parser("`#` or `.`", *b"#", b'.'), input)?;
    Ok(Grove { elves, rounds: 0 })
}

/// The empty ground among the elves after ten rounds.
#[aoc(day23, part1)]
pub fn part1(grove: &Grove) -> Result<usize> {
    empty_ground_after(grove, 10)
}

/// The first round in which no elf moves.
#[aoc(day23, part2)]
pub fn part2(grove: &Grove) -> Result<u64> {
    let mut grove = grove.clone();
    while grove.spread()? {}
    Ok(grove.rounds)
}

/// The empty squares in the least rectangle round the elves, after any number of rounds.
pub fn empty_ground_after(grove: &Grove, rounds: u64) -> Result<usize> {
    let mut grove = grove.clone();
    for _ in 0..rounds {
        grove.spread()?;
    }
    let rectangle = grove.elves.framed(0);
    Ok(rectangle.width() * rectangle.height() - rectangle.population())
}

impl Grove {
    /// Plays one round, and says whether any elf moved.
    fn spread(&mut self) -> Result<bool> {
        let first = self.rounds as usize % SIDES;
        if first == 0 {
            // Room for the rounds until this side is first again.
            self.elves = self.elves.framed(SIDES);
            ensure!(
                self.rounds < self.elves.step_limit(),
                "the elves are not done after {} rounds, the limit at this size",
                self.rounds
            );
        }
        let [north, south, west, east] = &Propose { first }.step([&self.elves]);
        let [elves] = Move.step([&self.elves, north, south, west, east]);
        let has_moved = elves != self.elves;
        *self = Self { elves, rounds: self.rounds + 1 };
        Ok(has_moved)
    }
}

/// Sorts the elves that want to move by the side that they pick.
struct Propose {
    first: usize,
}

impl BitRule<1, SIDES> for Propose {
    #[inline(always)]
    fn next<A: Around>(&self, [elves]: [A; 1]) -> [A::Bits; SIDES] {
        let north = elves.at(-1, -1) | elves.at(0, -1) | elves.at(1, -1);
        let south = elves.at(-1, 1) | elves.at(0, 1) | elves.at(1, 1);
        let west = elves.at(-1, -1) | elves.at(-1, 0) | elves.at(-1, 1);
        let east = elves.at(1, -1) | elves.at(1, 0) | elves.at(1, 1);
        let restless = elves.here() & (north | south | west | east);
        // An elf reaches a side in its order when all the sides before it are taken.
        let reaching = match self.first {
            0 => [restless, north, north & south, north & south & west],
            1 => [south & west & east, restless, south, south & west],
            2 => [west & east, west & east & north, restless, west],
            _ => [east, east & north, east & north & south, restless],
        };
        [
            restless & reaching[0] & !north,
            restless & reaching[1] & !south,
            restless & reaching[2] & !west,
            restless & reaching[3] & !east,
        ]
    }
}

struct Move;

impl BitRule<5, 1> for Move {
    #[inline(always)]
    fn next<A: Around>(&self, [elves, north, south, west, east]: [A; 5]) -> [A::Bits; 1] {
        let leaving = north.here() & !south.at(0, -2)
            | south.here() & !north.at(0, 2)
            | west.here() & !east.at(-2, 0)
            | east.here() & !west.at(2, 0);
        let arriving = (north.at(0, 1) ^ south.at(0, -1)) | (west.at(1, 0) ^ east.at(-1, 0));
        [elves.here() & !leaving | arriving]
    }
}

day!(2022, 23, "Unstable Diffusion", show: show::frames);
