//! # [Subterranean Sustainability](https://adventofcode.com/2018/day/12)
//!
//! In an endless row of numbered pots, notes say whether a pot will hold a plant, given itself and
//! the two pots on each side. Add up the numbers of the pots with plants after 20 generations, and
//! after 50 billion.
//!
//! **The plants settle into a shape that only drifts, so its remaining turns can be skipped.** The
//! shape is kept apart from its place, to see when it repeats.
//!
//! Techniques: cellular automata, cycle detection.
//!
//! Limits: at most 10,000 pots. Notes must agree, and `..... => #` is refused because it makes
//! endless plants. Part 2 needs the whole row's shape to repeat, perhaps shifted, within 33,000
//! generations.

mod plants;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::cycle;
use advent_grid::Point;
use advent_puzzle::prelude::*;
use nom::multi::fill;

use self::plants::{Notes, Plants};

const MOST_POTS: usize = 10_000;
/// The generations in which the shape has to be seen to repeat.
const MOST_GENERATIONS: u64 = 33_000;

/// The plants at the start, and how they spread.
#[derive(Debug)]
pub struct Tunnel {
    plants: Plants,
    /// The number of the pot with the first plant.
    first_pot: i64,
    notes: Notes,
}

fn pot(input: &str) -> Parsed<'_, bool> {
    one_byte("`#` or `.`", |byte| matches!(byte, b'#' | b'.').then_some(byte == b'#')).parse(input)
}

/// Reads the initial state and the notes. Five pots with no note give no plant.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Tunnel> {
    let mut outcomes = [None; 32];
    let note = |line| {
        let mut pots = [false; 5];
        let (rest, ((), _, grows)) = (fill(pot, &mut pots), literal(" => "), pot).parse(line)?;
        let pattern = pots.iter().fold(0, |pattern, &plant| 2 * pattern + usize::from(plant));
        if pattern == 0 && grows {
            return Err(reject(line, "this note fills the endless row of empty pots with plants"));
        }
        if *outcomes[pattern].get_or_insert(grows) != grows {
            return Err(reject(line, "an earlier note about these pots says the opposite"));
        }
        Ok((rest, ()))
    };
    let pots = run_of("`#` or `.`", |byte| matches!(byte, b'#' | b'.'));
    let notes = for_each_line(note, |()| ());
    let (_, pots, (), ()) =
        parse_all((literal("initial state: "), pots, blank_line, notes), input)?;
    ensure!(pots.len() <= MOST_POTS, "there are {} pots; the limit is {MOST_POTS}", pots.len());

    let (plants, first_pot) = Plants::new(pots);
    Ok(Tunnel { plants, first_pot, notes: Notes::new(outcomes.map(|grows| grows == Some(true))) })
}

/// The sum of the pots with plants after 20 generations.
#[aoc(day12, part1)]
pub fn part1(tunnel: &Tunnel) -> Result<i64> {
    pot_sum_after(tunnel, 20)
}

/// The sum of the pots with plants after 50 billion generations.
#[aoc(day12, part2)]
pub fn part2(tunnel: &Tunnel) -> Result<i64> {
    pot_sum_after(tunnel, 50_000_000_000)
}

fn pot_sum_after(tunnel: &Tunnel, generations: u64) -> Result<i64> {
    let spread = |plants: &Plants| {
        let (next, moved) = plants.spread(&tunnel.notes);
        (next, Point::new(moved, 0))
    };
    let (plants, moved) =
        cycle::skip_shifted(tunnel.plants.clone(), generations, MOST_GENERATIONS, spread)
            .map_err(Error::other)?;
    Ok(plants.pots().map(|pot| tunnel.first_pot + moved.x + pot).sum())
}

day!(2018, 12, "Subterranean Sustainability", show: show::frames);
