//! # [A Regular Map](https://adventofcode.com/2018/day/20)
//!
//! A regular expression lists routes through a base, and so all of its doors. Find how many doors
//! away the farthest room is, and how many rooms are at least 1,000 doors away.
//!
//! **All routes are walked at once, as the set of rooms that they have come to.** Each branch
//! starts from its group's set, and the group ends in the union of its branches' sets. Routes may
//! cross, so distances come from a search of the finished map.
//!
//! Techniques: stacks, breadth-first search, parsing.
//!
//! Limits: up to 2,000,000 rooms, and 30,000,000 steps over all the routes that are apart. The
//! plain solver also counts a step for each room in which a branch ends.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::mem;

use advent_algo::Budget;
use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use nom::combinator::opt;
use nom::sequence::delimited;
use rustc_hash::{FxHashMap, FxHashSet};

const FAR: u32 = 1000;
const MOST_ROOMS: usize = 2_000_000;
const STEPS: Budget = Budget::new(30_000_000);

/// The expression between `^` and `$`. Its brackets match.
pub struct Routes {
    symbols: Vec<u8>,
    /// The tuned solver's work, which serves both parts.
    distances: OnceCell<Result<Vec<u32>>>,
}

type Rooms = FxHashSet<Point>;

/// For each room, those that are one door away.
type Doors = FxHashMap<Point, Rooms>;

/// An open bracket.
struct Group {
    /// Where each of its branches begins.
    starts: Rooms,
    /// Where its finished branches have ended.
    ends: Rooms,
}

impl Routes {
    fn doors(&self) -> Result<Doors> {
        let (mut doors, mut steps) = (Doors::default(), STEPS);
        let mut here = Rooms::from_iter([Point::ORIGIN]);
        // The whole expression may have branches too.
        let mut group = Group { starts: here.clone(), ends: Rooms::default() };
        let mut outer = Vec::new();
        for &symbol in &self.symbols {
            steps.spend(here.len() as u64)?;
            if let Some(way) = Direction::from_nesw(symbol) {
                for &room in &here {
                    doors.entry(room).or_default().insert(room + way);
                    doors.entry(room + way).or_default().insert(room);
                }
                here = here.into_iter().map(|room| room + way).collect();
                check_rooms(doors.len())?;
            } else if symbol == b'(' {
                let inner = Group { starts: here.clone(), ends: Rooms::default() };
                outer.push(mem::replace(&mut group, inner));
            } else if symbol == b'|' {
                group.ends.extend(mem::replace(&mut here, group.starts.clone()));
            } else if let Some(enclosing) = outer.pop() {
                here.extend(mem::replace(&mut group, enclosing).ends);
            }
        }
        Ok(doors)
    }
}

/// Each room and how many doors away it is, from the nearest, by breadth-first search.
fn distances(doors: &Doors) -> Vec<(Point, u32)> {
    let (mut rooms, mut seen) = (vec![(Point::ORIGIN, 0)], Rooms::from_iter([Point::ORIGIN]));
    let mut done = 0;
    while let Some(&(room, distance)) = rooms.get(done) {
        let new = doors.get(&room).into_iter().flatten().filter(|&&next| seen.insert(next));
        rooms.extend(new.map(|&next| (next, distance + 1)));
        done += 1;
    }
    rooms
}

fn check_rooms(rooms: usize) -> Result<()> {
    ensure!(rooms <= MOST_ROOMS, "there are over {MOST_ROOMS} rooms");
    Ok(())
}

fn check_brackets(symbols: &[u8]) -> Result<()> {
    let mut open = 0_i32;
    for (index, &symbol) in symbols.iter().enumerate() {
        open += i32::from(symbol == b'(') - i32::from(symbol == b')');
        if open < 0 {
            return Err(Error::new("this bracket closes nothing").at(1, index + 2));
        }
    }
    if open > 0 {
        return Err(Error::new("a bracket is still open").at(1, symbols.len() + 2));
    }
    Ok(())
}

/// Reads the expression.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Routes> {
    const WHAT: &str = "`N`, `E`, `S`, `W`, a bracket, `|` or `$`";
    let mut is_symbol = [false; 256];
    for symbol in *b"NESW(|)" {
        is_symbol[usize::from(symbol)] = true;
    }
    let symbols = opt(run_of(WHAT, |byte| is_symbol[usize::from(byte)]));
    let text = parse_all(delimited(literal("^"), symbols, context(WHAT, literal("$"))), input)?;
    let symbols = Vec::from(text.unwrap_or_default());
    check_brackets(&symbols)?;
    Ok(Routes { symbols, distances: OnceCell::new() })
}

/// The most doors on the shortest way to any room.
#[aoc(day20, part1, plain)]
pub fn part1_plain(routes: &Routes) -> Result<u32> {
    Ok(distances(&routes.doors()?).last().map_or(0, |&(_, doors)| doors))
}

/// How many rooms are at least 1,000 doors away.
#[aoc(day20, part2, plain)]
pub fn part2_plain(routes: &Routes) -> Result<usize> {
    Ok(distances(&routes.doors()?).iter().filter(|&&(_, doors)| doors >= FAR).count())
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(routes: &Routes) -> Result<u32> {
    Ok(fast::distances(routes)?.last().copied().unwrap_or(0))
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(routes: &Routes) -> Result<usize> {
    Ok(fast::distances(routes)?.iter().filter(|&&doors| doors >= FAR).count())
}

day!(
    2018, 20, "A Regular Map",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
