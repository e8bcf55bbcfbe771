//! # [A Series of Tubes](https://adventofcode.com/2017/day/19)
//!
//! A packet comes down from the top of a diagram and follows a line, straight over crossings, to
//! its end. List the letters that it passes, and count its steps.
//!
//! **Keep going straight, and turn only at a corner or a letter where the way ahead leads
//! nowhere.**
//!
//! Techniques: simulation, grids.
//!
//! Limits: the first line has one `|`, and the route does not fork. Spaces at the ends of lines
//! make no difference.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::combinator::opt;

/// The rows, which may stop short of the right edge.
pub struct Diagram {
    rows: Vec<Vec<u8>>,
    start: Point,
    trip: OnceCell<Result<Trip>>,
}

#[derive(Clone, Default)]
struct Trip {
    letters: String,
    steps: usize,
}

fn fault(cause: &str, at: Point) -> Error {
    Error::new(cause).at(at.y as usize + 1, at.x as usize + 1)
}

impl Diagram {
    fn at(&self, Point { x, y }: Point) -> u8 {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).map_or(b' ', |&tile| tile)
    }

    /// Whether there is more of the diagram that way, past any lines that cross it. So a line that
    /// merely runs alongside is never taken.
    fn leads_on(&self, from: Point, heading: Direction) -> bool {
        let crossing = if heading.step().x == 0 { b'-' } else { b'|' };
        let mut place = from + heading;
        while self.at(place) == crossing {
            place += heading;
        }
        self.at(place) != b' '
    }

    /// Calls `visit` with each place on the route and what is drawn there. To join its own trail
    /// the packet would have to pass a fork, so the trip always ends.
    fn follow(&self, mut visit: impl FnMut(Point, u8)) -> Result<()> {
        let (mut place, mut heading) = (self.start, Direction::Down);
        while let tile @ b'!'.. = self.at(place) {
            visit(place, tile);
            if !matches!(tile, b'|' | b'-') && !self.leads_on(place, heading) {
                let sides = [heading.turn_left(), heading.turn_right()].into_iter();
                match sides.filter(|&side| self.leads_on(place, side)).at_most_one() {
                    Ok(None) => break,
                    Ok(Some(side)) => heading = side,
                    Err(_) => return Err(fault("the route forks", place)),
                }
            }
            place += heading;
        }
        Ok(())
    }

    fn trip(&self) -> Result<Trip> {
        let travel = || {
            let mut trip = Trip::default();
            self.follow(|_, tile| {
                trip.steps += 1;
                if tile.is_ascii_uppercase() {
                    trip.letters.push(tile.into());
                }
            })?;
            Ok(trip)
        };
        self.trip.get_or_init(travel).clone()
    }
}

fn row(input: &str) -> Parsed<'_, Vec<u8>> {
    const IS_TILE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte <= b'|' {
            table[byte as usize] = matches!(byte, b' ' | b'|' | b'-' | b'+' | b'A'..=b'Z');
            byte += 1;
        }
        table
    };
    match opt(run_of("a tile", |byte| IS_TILE[usize::from(byte)])).parse(input)? {
        (rest, _) if !rest.is_empty() && !rest.starts_with('\n') => {
            Err(reject(rest, "expected a space, `|`, `-`, `+` or a capital letter"))
        }
        (rest, tiles) => Ok((rest, tiles.unwrap_or_default().into())),
    }
}

/// Reads the diagram, and finds where the packet enters it.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Diagram> {
    let rows = parse_all(separated("\n", row), input)?;
    let entries = rows[0].iter().positions(|&tile| tile == b'|');
    let start = match entries.map(|x| Point::new(x as i64, 0)).take(2).collect_vec()[..] {
        [start] => start,
        [_, second] => return Err(fault("a second line comes in at the top", second)),
        _ => return Err(fault("no `|` comes in at the top", Point::ORIGIN)),
    };
    Ok(Diagram { rows, start, trip: OnceCell::new() })
}

/// The letters on the route, in order.
#[aoc(day19, part1)]
pub fn part1(diagram: &Diagram) -> Result<String> {
    let letters = diagram.trip()?.letters;
    ensure!(!letters.is_empty(), "the route passes no letter");
    Ok(letters)
}

/// The steps on the route.
#[aoc(day19, part2)]
pub fn part2(diagram: &Diagram) -> Result<usize> {
    Ok(diagram.trip()?.steps)
}

day!(
    2017, 19, "A Series of Tubes",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
