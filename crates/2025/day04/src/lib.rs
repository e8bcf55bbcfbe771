//! # [Printing Department](https://adventofcode.com/2025/day/4)
//!
//! A roll of paper can be taken when fewer than four of its eight neighbours are rolls. How many
//! can be taken at the start, and how many in all?
//!
//! **Taking a roll never makes another harder to take, so all that can go do so at once, in a grid
//! of bits.** Some dozens of such waves finish a real floor. One that unravels a roll or two at a
//! time is finished by following the loose ends instead.
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: at most 65,536 rows and columns.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_automata::cycle;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

/// The neighbours that hem a roll in.
const CROWD: u8 = 4;
/// This many waves cost about as much as one visit to each square by itself.
const MAX_WAVES: u64 = 500;

/// Where the rolls of paper stand.
pub struct Floor {
    rolls: BitGrid,
}

/// Reads a map of rolls (`@`) and free squares (`.`).
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Floor> {
    let [rolls] = parse_all(BitGrid::parser("`@` or `.`", *b"@", b'.'), input)?;
    Ok(Floor { rolls })
}

/// How many rolls can be taken at the start.
#[aoc(day4, part1)]
pub fn part1(floor: &Floor) -> usize {
    floor.rolls.population() - after_wave(&floor.rolls).population()
}

/// How many rolls can be taken in all.
#[aoc(day4, part2)]
pub fn part2(floor: &Floor) -> usize {
    match cycle::settle(floor.rolls.clone(), MAX_WAVES, after_wave) {
        Ok((left, _)) => floor.rolls.population() - left.population(),
        Err(_) => take_one_by_one(&floor.rolls),
    }
}

fn after_wave(rolls: &BitGrid) -> BitGrid {
    let [left] = HemmedIn.step([rolls]);
    left
}

struct HemmedIn;

impl BitRule<1, 1> for HemmedIn {
    #[inline(always)]
    fn next<A: Around>(&self, [rolls]: [A; 1]) -> [A::Bits; 1] {
        [rolls.here() & rolls.neighbours().at_least(CROWD)]
    }
}

fn take_one_by_one(rolls: &BitGrid) -> usize {
    let rolls_near = |roll: Point| roll.neighbours8().into_iter().filter(|&other| rolls.get(other));
    let mut crowds =
        Grid::from_fn(rolls.width(), rolls.height(), |square| rolls_near(square).count() as u8);
    let mut loose: Vec<_> =
        crowds.points().filter(|&square| rolls.get(square) && crowds[square] < CROWD).collect();
    let mut taken = 0;
    while let Some(roll) = loose.pop() {
        taken += 1;
        for other in rolls_near(roll) {
            if crowds[other] == CROWD {
                loose.push(other);
            }
            crowds[other] -= 1;
        }
    }
    taken
}

day!(2025, 4, "Printing Department", show: show::frames);
