//! # [Dirac Dice](https://adventofcode.com/2021/day/21)
//!
//! Two pawns circle a board of ten spaces, three rolls a turn, and score the space they land on.
//! Part 1 plays with a die that counts. In part 2 each roll splits the universe in three.
//!
//! **The players meet only in that the first to finish ends the game, so each is followed alone.**
//! Count the ways to finish on each turn and the ways to play on. A player wins on a turn in the
//! product of their ways to finish and the other's ways to be still playing. That takes 210 states
//! a player in place of 44,100 for the pair.
//!
//! Techniques: dynamic programming, counting by kind.
//!
//! Limits: two players, starting on spaces 1 to 10. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::{preceded, separated_pair};

const SPACES: usize = 10;
const PRACTICE_GOAL: usize = 1000;
const DIRAC_GOAL: usize = 21;
/// Each total of three Dirac rolls, and in how many ways it comes up.
const TOTALS: [(usize, u64); 7] = [(3, 1), (4, 3), (5, 6), (6, 7), (7, 6), (8, 3), (9, 1)];

/// Where the pawns begin, counted from 0.
pub struct Starts([usize; 2]);

/// One player's universes after a turn.
struct Turn {
    finished: u64,
    playing: u64,
}

/// Reads the two starting spaces.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Starts> {
    let start = |player| preceded(literal(player), number_in(1..=SPACES)).map(|space| space - 1);
    let first = start("Player 1 starting position: ");
    let second = start("Player 2 starting position: ");
    Ok(Starts(parse_all(separated_pair(first, newline, second), input)?.into()))
}

/// The loser's score times the number of rolls, with the counting die.
#[aoc(day21, part1)]
pub fn part1(starts: &Starts) -> usize {
    let [mut mover, mut waiter] = starts.0.map(|space| (space, 0));
    let mut rolls = 0;
    while waiter.1 < PRACTICE_GOAL {
        // The die starts again after 100, which is a whole number of laps.
        let space = (mover.0 + 3 * rolls + 6) % SPACES;
        (mover, waiter) = (waiter, (space, mover.1 + space + 1));
        rolls += 3;
    }
    mover.1 * rolls
}

/// In how many universes the more fortunate player wins.
#[aoc(day21, part2)]
pub fn part2(starts: &Starts) -> u64 {
    let (mut first_wins, mut second_wins, mut second_playing) = (0, 0, 1);
    for (first, second) in turns(starts.0[0]).zip(turns(starts.0[1])) {
        first_wins += first.finished * second_playing;
        second_wins += second.finished * first.playing;
        second_playing = second.playing;
        if first.playing == 0 || second.playing == 0 {
            break;
        }
    }
    first_wins.max(second_wins)
}

/// Follows a lone player from `start`.
fn turns(start: usize) -> impl Iterator<Item = Turn> {
    let mut ways = [[0_u64; DIRAC_GOAL]; SPACES];
    ways[start][0] = 1;
    let mut playing = 1;
    std::iter::repeat_with(move || {
        let before = std::mem::take(&mut ways);
        for (space, by_score) in ways.iter_mut().enumerate() {
            for (total, rolls) in TOTALS {
                let from = &before[(space + SPACES - total) % SPACES];
                for (ways, earlier) in by_score[space + 1..].iter_mut().zip(from) {
                    // No game passes ten turns, so this cannot wrap, and unchecked it vectorises.
                    *ways = ways.wrapping_add(earlier.wrapping_mul(rolls));
                }
            }
        }
        let universes = 27 * playing;
        playing = ways.as_flattened().iter().sum();
        Turn { finished: universes - playing, playing }
    })
}

day!(2021, 21, "Dirac Dice");
