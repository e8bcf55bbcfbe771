//! # [Marble Mania](https://adventofcode.com/2018/day/9)
//!
//! Players put numbered marbles into a circle, and every 23rd scores itself and one that it takes
//! out. Find the best score, and again with a last marble that is worth 100 times as much.
//!
//! **Keep the circle as a double-ended queue, and turn it so that the current marble is always at
//! the end.**
//!
//! Techniques: linked lists, simulation, modular arithmetic, recursion.
//!
//! Limits: up to 1,000,000 players, and 1,000,000,000 marbles in a part. The plain solver, which
//! keeps the circle, takes 50,000,000.

mod fast;
mod sample;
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

impl Game {
    /// The rounds up to `times` the last marble. What comes after the last whole one never scores.
    fn rounds(&self, times: usize, most_marbles: usize) -> Result<usize> {
        ensure!(
            self.last_marble <= most_marbles / times,
            "the game has over {most_marbles} marbles"
        );
        Ok(times * self.last_marble / ROUND)
    }

    fn high_score(&self, times: usize) -> Result<u64> {
        let (mut circle, mut scores) = (Circle::new(), vec![0; self.players]);
        for round in 1..=self.rounds(times, MOST_IN_CIRCLE)? {
            let scoring = round * ROUND;
            scores[scoring % self.players] += (scoring + circle.play_round(scoring)) as u64;
        }
        Ok(scores.into_iter().fold(0, u64::max))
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

/// The winning score.
#[aoc(day9, part1, plain)]
pub fn part1_plain(game: &Game) -> Result<u64> {
    game.high_score(1)
}

/// The winning score of the longer game.
#[aoc(day9, part2, plain)]
pub fn part2_plain(game: &Game) -> Result<u64> {
    game.high_score(100)
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(game: &Game) -> u64 {
    fast::high_score(game.players, game.last_marble / ROUND)
}

/// Part 2, tuned.
#[aoc(day9, part2)]
pub fn part2(game: &Game) -> Result<u64> {
    Ok(fast::high_score(game.players, game.rounds(100, MOST_MARBLES)?))
}

day!(2018, 9, "Marble Mania", lesson: include_str!("../README.md"), small: sample::small);
