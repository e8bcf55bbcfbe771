//! # [Mine Cart Madness](https://adventofcode.com/2018/day/13)
//!
//! Carts run on tracks, one square a tick in reading order, and take turns at going left, straight
//! and right at crossings. Find the first crash, and the last cart when crashed ones are removed.
//!
//! **Keep the carts apart from the tracks, sorted by place, and look for a crash after every single
//! move.**
//!
//! Techniques: simulation, sorting.
//!
//! Limits: up to 16,000,000 squares, and 50,000,000 moves of carts. Wholly empty lines at the top
//! of a file are dropped, but a row of spaces counts.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use advent_algo::Budget;
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use nom::combinator::{cut, eof, opt, peek};
use nom::multi::separated_list1;
use nom::sequence::terminated;

const MOST_SQUARES: usize = 16_000_000;
const MOST_MOVES: Budget = Budget::new(50_000_000).counting("moves of carts");

/// The map as it was drawn, and the carts as they start.
pub struct Mine {
    map: Grid<u8>,
    carts: Vec<Cart>,
}

#[derive(Clone, Copy)]
struct Cart {
    at: Point,
    heading: Direction,
    /// The crossings since it last turned right at one.
    crossings: u8,
}

/// A cart's heading and crossings once it is on `piece`, if it can run onto that. Where a cart was
/// drawn, there is straight track.
fn steer(piece: u8, heading: Direction, crossings: u8) -> Option<(Direction, u8)> {
    let is_upright = heading.step().x == 0;
    match (piece, is_upright) {
        (b'|' | b'^' | b'v', true) | (b'-' | b'<' | b'>', false) => Some((heading, crossings)),
        (b'/', true) | (b'\\', false) => Some((heading.turn_right(), crossings)),
        (b'/', false) | (b'\\', true) => Some((heading.turn_left(), crossings)),
        (b'+', _) => Some((heading.turn(i64::from(crossings) - 1), (crossings + 1) % 3)),
        _ => None,
    }
}

#[cold]
fn derailment(at: Point) -> Error {
    Error::new("a cart runs off the track from here").at(at.y as usize + 1, at.x as usize + 1)
}

impl Cart {
    fn moved(self, map: &Grid<u8>) -> Result<Self> {
        let at = self.at + self.heading;
        let steered = map.get(at).and_then(|&piece| steer(piece, self.heading, self.crossings));
        let (heading, crossings) = steered.ok_or_else(|| derailment(self.at))?;
        Ok(Self { at, heading, crossings })
    }

    /// Its row and then its column, which sort in reading order.
    fn place(self) -> (i64, i64) {
        (self.at.y, self.at.x)
    }
}

/// The carts under way.
struct Traffic<'a> {
    map: &'a Grid<u8>,
    carts: BTreeMap<(i64, i64), Cart>,
    crashes: Vec<Point>,
    moves: Budget,
}

impl<'a> Traffic<'a> {
    fn new(Mine { map, carts }: &'a Mine) -> Self {
        let carts = carts.iter().map(|&cart| (cart.place(), cart)).collect();
        Self { map, carts, crashes: Vec::new(), moves: MOST_MOVES }
    }

    fn tick(&mut self) -> Result<()> {
        let mut waiting = std::mem::take(&mut self.carts);
        while let Some((_, cart)) = waiting.pop_first() {
            self.moves.spend(1)?;
            let cart = cart.moved(self.map)?;
            let place = cart.place();
            // The other cart may have moved in this tick, or not yet. Either way both are gone.
            if waiting.remove(&place).or_else(|| self.carts.remove(&place)).is_some() {
                self.crashes.push(cart.at);
            } else {
                self.carts.insert(place, cart);
            }
        }
        Ok(())
    }
}

impl Mine {
    fn check_for_a_crash(&self) -> Result<()> {
        ensure!(self.carts.len() > 1, "one cart alone cannot crash");
        Ok(())
    }

    fn check_for_a_last_cart(&self) -> Result<()> {
        let is_odd = self.carts.len() % 2 == 1;
        ensure!(is_odd, "carts crash in pairs, so an even number leaves no last one");
        Ok(())
    }
}

fn written(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}

fn row(input: &str) -> Parsed<'_, &str> {
    const WHAT: &str = "track, a cart or a space";
    let symbols = run_of(WHAT, |byte| {
        matches!(byte, b' ' | b'|' | b'-' | b'/' | b'\\' | b'+' | b'^' | b'>' | b'v' | b'<')
    });
    let end = context(WHAT, peek(literal("\n").or(eof)));
    terminated(opt(symbols), cut(end)).map(|row| row.unwrap_or_default().trim_end()).parse(input)
}

/// Reads the map. Its lines need not be equally long.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Mine> {
    let rows = parse_all(separated_list1(literal("\n"), row), input)?;
    let width = rows.iter().map(|row| row.len()).fold(1, usize::max);
    let squares = width.saturating_mul(rows.len());
    ensure!(squares <= MOST_SQUARES, "the map has over {MOST_SQUARES} squares");
    let (mut map, mut carts) = (Grid::filled(width, rows.len(), b' '), Vec::new());
    for ((cells, row), y) in map.cells_mut().chunks_mut(width).zip(rows).zip(0..) {
        cells[..row.len()].copy_from_slice(row.as_bytes());
        for (x, symbol) in row.bytes().enumerate() {
            if let Some(heading) = Direction::from_arrow(symbol) {
                carts.push(Cart { at: Point::new(x as i64, y), heading, crossings: 0 });
            }
        }
    }
    ensure!(!carts.is_empty(), "there are no carts");
    Ok(Mine { map, carts })
}

/// Where the first crash is.
#[aoc(day13, part1, plain)]
pub fn part1_plain(mine: &Mine) -> Result<String> {
    mine.check_for_a_crash()?;
    let mut traffic = Traffic::new(mine);
    while traffic.crashes.is_empty() {
        traffic.tick()?;
    }
    Ok(written(traffic.crashes[0]))
}

/// Where the last cart is, at the end of the tick that leaves it alone.
#[aoc(day13, part2, plain)]
pub fn part2_plain(mine: &Mine) -> Result<String> {
    mine.check_for_a_last_cart()?;
    let mut traffic = Traffic::new(mine);
    while traffic.carts.len() > 1 {
        traffic.tick()?;
    }
    Ok(traffic.carts.values().map(|last| written(last.at)).collect())
}

/// Part 1, tuned.
#[aoc(day13, part1)]
pub fn part1(mine: &Mine) -> Result<String> {
    mine.check_for_a_crash()?;
    fast::first_crash(mine).map(written)
}

/// Part 2, tuned.
#[aoc(day13, part2)]
pub fn part2(mine: &Mine) -> Result<String> {
    mine.check_for_a_last_cart()?;
    fast::last_cart(mine).map(written)
}

day!(
    2018, 13, "Mine Cart Madness",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
    trim_lines: false,
);
