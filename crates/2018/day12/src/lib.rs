//! # [Subterranean Sustainability](https://adventofcode.com/2018/day/12)
//!
//! In an endless row of numbered pots, notes say whether a pot will hold a plant, given itself and
//! the two pots on each side. Add up the numbers of the pots with plants after 20 generations, and
//! after 50 billion.
//!
//! **The plants settle into a shape that only drifts, so its remaining turns can be skipped.** The
//! shape is kept apart from its place, to see when it repeats.
//!
//! Techniques: cellular automata, cycle detection, bit sets.
//!
//! Limits: at most 10,000 pots. Notes must agree, and `..... => #` is refused because it makes
//! endless plants. Part 2 needs the whole row's shape to repeat, perhaps shifted, within 33,000
//! generations.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::cycle;
use advent_puzzle::prelude::*;
use nom::multi::fill;

const GENERATIONS: [u64; 2] = [20, 50_000_000_000];
const MOST_POTS: usize = 10_000;
/// The generations in which the shape has to be seen to repeat.
const MOST_GENERATIONS: u64 = 33_000;

/// The plants at the start, and how they spread.
pub struct Tunnel {
    shape: Shape,
    /// The number of the pot with the first plant.
    first_pot: i64,
    notes: Notes,
}

/// Whether a plant grows, for five pots read as a binary number.
type Notes = [bool; 32];

/// The pots from the first plant to the last, wherever those are.
#[derive(Clone, PartialEq)]
struct Shape(Vec<bool>);

fn pattern(pots: &[bool]) -> usize {
    pots.iter().fold(0, |pattern, &plant| 2 * pattern + usize::from(plant))
}

impl Shape {
    /// The shape of a row, and how many empty pots come before it.
    fn of(pots: &[bool]) -> (Self, i64) {
        let first = pots.iter().position(|&plant| plant).unwrap_or(0);
        let end = pots.iter().rposition(|&plant| plant).map_or(0, |last| last + 1);
        (Self(pots[first..end].into()), first as i64)
    }

    /// The next generation, and how far to the right its first plant is from this one's.
    fn spread(&self, notes: &Notes) -> (Self, i64) {
        // A plant can appear two pots beyond either end, and such a pot looks two further.
        let padded = [&[false; 4], &self.0[..], &[false; 4]].concat();
        let pots: Vec<_> = padded.windows(5).map(|five| notes[pattern(five)]).collect();
        let (shape, empty) = Self::of(&pots);
        (shape, empty - 2)
    }

    /// The numbers of the pots with plants, given that of the first.
    fn plants(&self, first_pot: i64) -> impl Iterator<Item = i64> {
        (first_pot..).zip(&self.0).filter(|&(_, &plant)| plant).map(|(pot, _)| pot)
    }
}

impl Tunnel {
    fn pot_sum_after(&self, generations: u64) -> Result<i64> {
        let spread = |shape: &Shape| shape.spread(&self.notes);
        let (shape, moved) =
            cycle::skip_shifted(self.shape.clone(), generations, MOST_GENERATIONS, spread)?;
        Ok(shape.plants(self.first_pot + moved).sum())
    }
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
        let pattern = pattern(&pots);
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

    let (shape, first_pot) = Shape::of(&pots.bytes().map(|pot| pot == b'#').collect::<Vec<_>>());
    Ok(Tunnel { shape, first_pot, notes: outcomes.map(|grows| grows == Some(true)) })
}

/// The sum of the pots with plants after 20 generations.
#[aoc(day12, part1, plain)]
pub fn part1_plain(tunnel: &Tunnel) -> Result<i64> {
    tunnel.pot_sum_after(GENERATIONS[0])
}

/// The sum of the pots with plants after 50 billion generations.
#[aoc(day12, part2, plain)]
pub fn part2_plain(tunnel: &Tunnel) -> Result<i64> {
    tunnel.pot_sum_after(GENERATIONS[1])
}

/// Part 1, tuned.
#[aoc(day12, part1)]
pub fn part1(tunnel: &Tunnel) -> Result<i64> {
    fast::pot_sum_after(tunnel, GENERATIONS[0])
}

/// Part 2, tuned.
#[aoc(day12, part2)]
pub fn part2(tunnel: &Tunnel) -> Result<i64> {
    fast::pot_sum_after(tunnel, GENERATIONS[1])
}

day!(
    2018, 12, "Subterranean Sustainability",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
