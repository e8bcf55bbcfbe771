//! # [Dirac Dice](https://adventofcode.com/2021/day/21)
//!
//! Two pawns circle a board of ten spaces, three rolls a turn, and score the space they land on.
//! Part 1 plays with a die that counts. In part 2 each roll splits the universe in three.
//!
//! **A game's future depends only on the two spaces and the two scores, so count the wins from each
//! such state once, and remember them.**
//!
//! Techniques: dynamic programming, counting by kind, simulation.
//!
//! Limits: two players, starting on spaces 1 to 10. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::{preceded, separated_pair};
use rustc_hash::FxHashMap;

const SPACES: usize = 10;
const PRACTICE_GOAL: usize = 1000;
const DIRAC_GOAL: usize = 21;
/// Each total of three Dirac rolls, and in how many ways it comes up.
const TOTALS: [(usize, u64); 7] = [(3, 1), (4, 3), (5, 6), (6, 7), (7, 6), (8, 3), (9, 1)];

/// The pawns before the first turn.
pub struct Starts([Pawn; 2]);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pawn {
    /// From 1 to 10.
    space: usize,
    score: usize,
}

impl Pawn {
    fn moved(self, by: usize) -> Self {
        let space = (self.space + by - 1) % SPACES + 1;
        Self { space, score: self.score + space }
    }
}

/// In how many universes the player to move wins, and in how many the other does.
fn wins([mover, waiter]: [Pawn; 2], known: &mut FxHashMap<[Pawn; 2], [u64; 2]>) -> [u64; 2] {
    if waiter.score >= DIRAC_GOAL {
        return [0, 1];
    }
    if let Some(&counts) = known.get(&[mover, waiter]) {
        return counts;
    }
    let mut counts = [0, 0];
    for (total, ways) in TOTALS {
        let [theirs, ours] = wins([waiter, mover.moved(total)], known);
        counts = [counts[0] + ways * ours, counts[1] + ways * theirs];
    }
    known.insert([mover, waiter], counts);
    counts
}

/// Reads the two starting spaces.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Starts> {
    let pawn = |space| Pawn { space, score: 0 };
    let start = |player| preceded(literal(player), number_in(1..=SPACES)).map(pawn);
    let first = start("Player 1 starting position: ");
    let second = start("Player 2 starting position: ");
    Ok(Starts(parse_all(separated_pair(first, newline, second), input)?.into()))
}

/// The loser's score times the number of rolls, with the counting die.
#[aoc(day21, part1)]
pub fn part1(starts: &Starts) -> usize {
    let ([mut mover, mut waiter], mut rolls) = (starts.0, 0);
    let mut die = (1..=100).cycle();
    while waiter.score < PRACTICE_GOAL {
        (mover, waiter) = (waiter, mover.moved(die.by_ref().take(3).sum()));
        rolls += 3;
    }
    mover.score * rolls
}

/// In how many universes the more fortunate player wins.
#[aoc(day21, part2, plain)]
pub fn part2_plain(starts: &Starts) -> u64 {
    let [first, second] = wins(starts.0, &mut FxHashMap::default());
    first.max(second)
}

/// Part 2, tuned.
#[aoc(day21, part2)]
pub fn part2(starts: &Starts) -> u64 {
    fast::most_wins(starts)
}

day!(2021, 21, "Dirac Dice", lesson: include_str!("../README.md"), small: sample::small);
