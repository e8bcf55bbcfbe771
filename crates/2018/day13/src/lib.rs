//! # [Mine Cart Madness](https://adventofcode.com/2018/day/13)
//!
//! Carts run on tracks, one square a tick in reading order, and take turns at going left, straight
//! and right at crossings. Find the first crash, and the last cart when crashed ones are removed.
//!
//! **The order of the carts matters only when two are close, so until then they roll freely.** The
//! gap between two carts closes by two squares a tick at most.
//!
//! Techniques: simulation.
//!
//! Limits: up to 16,000,000 squares, and 50,000,000 moves of carts. Wholly empty lines at the top
//! of a file are dropped, but a row of spaces counts.

mod sample;
mod show;
#[cfg(test)]
mod tests;
mod tracks;

use std::mem::replace;

use advent_grid::Point;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use tracks::{Cart, Tracks};

const MOST_MOVES: usize = 50_000_000;
/// With more carts, measuring every gap costs more than it saves.
const FEW_CARTS: usize = 32;

/// The tracks, and the carts as they start.
pub struct Mine {
    tracks: Tracks,
    carts: Vec<Cart>,
}

/// Whether a square has a cart, and whether that has moved in this tick.
#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Waiting,
    Arrived,
}

/// The carts under way.
struct Traffic<'a> {
    tracks: &'a Tracks,
    carts: Vec<Cart>,
    /// Where carts stand. It is filled only during a tick.
    occupied: Vec<Square>,
    crashes: Vec<Point>,
    ticks: usize,
    moves: usize,
}

impl<'a> Traffic<'a> {
    fn new(Mine { tracks, carts }: &'a Mine) -> Self {
        let (carts, occupied) = (carts.clone(), vec![Square::Empty; tracks.squares()]);
        Self { tracks, carts, occupied, crashes: Vec::new(), ticks: 0, moves: 0 }
    }

    fn tick(&mut self) -> Result<()> {
        let Self { tracks, carts, occupied, crashes, .. } = self;
        carts.sort_unstable_by_key(|cart| cart.square);
        for cart in &*carts {
            occupied[cart.square] = Square::Waiting;
        }
        let mut moved = Vec::with_capacity(carts.len());
        for &(mut cart) in &*carts {
            if occupied[cart.square] == Square::Waiting {
                occupied[cart.square] = Square::Empty;
                tracks.roll(&mut cart)?;
                if occupied[cart.square] == Square::Empty {
                    occupied[cart.square] = Square::Arrived;
                    moved.push(cart);
                } else {
                    occupied[cart.square] = Square::Empty;
                    crashes.push(tracks.point(cart.square));
                }
            }
        }
        // The latest cart to come to a square is the one that may still be there.
        moved.reverse();
        moved.retain(|cart| replace(&mut occupied[cart.square], Square::Empty) != Square::Empty);
        *carts = moved;
        Ok(())
    }

    /// How many ticks are sure to pass without a crash.
    fn safe_ticks(&self) -> usize {
        if self.carts.len() > FEW_CARTS {
            return 0;
        }
        let points = self.carts.iter().map(|cart| self.tracks.point(cart.square)).collect_vec();
        let gaps = points.iter().array_combinations().map(|[a, b]| a.manhattan(*b));
        gaps.min().map_or(0, |gap| (gap as usize - 1) / 2)
    }

    /// Lets at least one tick pass, and stops at the end of one that has a crash.
    fn advance(&mut self) -> Result<()> {
        ensure!(
            self.moves < MOST_MOVES,
            "{} carts are still running after {MOST_MOVES} moves",
            self.carts.len()
        );
        let safe_ticks = self.safe_ticks();
        self.ticks += safe_ticks + 1;
        self.moves += (safe_ticks + 1) * self.carts.len();
        for _ in 0..safe_ticks {
            self.carts.iter_mut().try_for_each(|cart| self.tracks.roll(cart))?;
        }
        self.tick()
    }
}

/// Reads the map. Its lines need not be equally long.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Mine> {
    let (tracks, carts) = Tracks::parse(input)?;
    ensure!(!carts.is_empty(), "there are no carts");
    Ok(Mine { tracks, carts })
}

/// Where the first crash is.
#[aoc(day13, part1)]
pub fn part1(mine: &Mine) -> Result<String> {
    ensure!(mine.carts.len() > 1, "one cart alone cannot crash");
    let mut traffic = Traffic::new(mine);
    while traffic.crashes.is_empty() {
        traffic.advance()?;
    }
    Ok(format!("{},{}", traffic.crashes[0].x, traffic.crashes[0].y))
}

/// Where the last cart is, at the end of the tick that leaves it alone.
#[aoc(day13, part2)]
pub fn part2(mine: &Mine) -> Result<String> {
    ensure!(
        mine.carts.len() % 2 == 1,
        "carts crash in pairs, so an even number leaves no last one"
    );
    let mut traffic = Traffic::new(mine);
    while traffic.carts.len() > 1 {
        traffic.advance()?;
    }
    let last = mine.tracks.point(traffic.carts[0].square);
    Ok(format!("{},{}", last.x, last.y))
}

day!(2018, 13, "Mine Cart Madness", show: show::frames, trim_lines: false);
