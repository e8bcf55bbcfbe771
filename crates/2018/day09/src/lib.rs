//! # [Marble Mania](https://adventofcode.com/2018/day/9)
//!
//! Players put numbered marbles into a circle, and every 23rd scores itself and one that it takes
//! out. Find the best score, and again with a last marble that is worth 100 times as much.
//!
//! **The circle is a queue that moves in the same way every 23 marbles, so a marble can be traced
//! back without playing.** `tape` does that for whole runs of rounds at once.
//!
//! Techniques: simulation, modular arithmetic, recursion.
//!
//! Limits: up to 1,000,000 players, and 1,000,000,000 marbles in a part. The plain solver, which
//! keeps the circle, takes 50,000,000.

mod sample;
mod tape;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_puzzle::prelude::*;
use nom::sequence::terminated;

/// The last marble of each round scores.
const ROUND: usize = 23;
const MOST_PLAYERS: usize = 1_000_000;
const MOST_MARBLES: usize = 1_000_000_000;
const MOST_IN_CIRCLE: usize = 50_000_000;

/// How many play, and for how long.
pub struct Game {
    players: usize,
    last_marble: usize,
}

/// The marbles clockwise, ending with the current one.
struct Circle(VecDeque<u32>);

impl Circle {
    fn new() -> Self {
        Self(VecDeque::from([0]))
    }

    /// Plays the round that ends with `scoring`, and gives the marble that is taken out.
    fn play_round(&mut self, scoring: usize) -> usize {
        for marble in scoring + 1 - ROUND..scoring {
            self.0.rotate_left(1);
            self.0.push_back(marble as u32);
        }
        self.0.rotate_right(7);
        let taken = self.0.pop_back().unwrap_or_default();
        self.0.rotate_left(1);
        taken as usize
    }
}

/// Reads the one line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Game> {
    let players =
        terminated(number_in(1..=MOST_PLAYERS), literal(" players; last marble is worth "));
    let marbles = terminated(number_in(0..=MOST_MARBLES), literal(" points"));
    let (players, last_marble) = parse_all((players, marbles), input)?;
    Ok(Game { players, last_marble })
}

impl Game {
    fn rounds_of_longer_game(&self, most_marbles: usize) -> Result<usize> {
        ensure!(self.last_marble <= most_marbles / 100, "the game has over {most_marbles} marbles");
        Ok(100 * self.last_marble / ROUND)
    }
}

/// The winning score.
#[aoc(day9, part1)]
pub fn part1(game: &Game) -> u64 {
    tape::high_score(game.players, game.last_marble / ROUND)
}

/// The winning score of the longer game.
#[aoc(day9, part2)]
pub fn part2(game: &Game) -> Result<u64> {
    Ok(tape::high_score(game.players, game.rounds_of_longer_game(MOST_MARBLES)?))
}

/// Part 2, marble by marble.
#[aoc(day9, part2, plain)]
pub fn part2_plain(game: &Game) -> Result<u64> {
    let (mut circle, mut scores) = (Circle::new(), vec![0; game.players]);
    for scoring in (1..=game.rounds_of_longer_game(MOST_IN_CIRCLE)?).map(|round| round * ROUND) {
        scores[scoring % game.players] += (scoring + circle.play_round(scoring)) as u64;
    }
    Ok(scores.into_iter().fold(0, u64::max))
}

day!(2018, 9, "Marble Mania");
