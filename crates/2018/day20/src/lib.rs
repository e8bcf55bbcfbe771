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
//! Limits: up to 2,000,000 rooms, and 30,000,000 steps over all the routes that are apart.

mod map;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::mem::replace;

use advent_grid::Direction;
use advent_puzzle::prelude::*;
use map::{Map, Room, START};
use nom::combinator::opt;
use nom::sequence::delimited;

const FAR: u32 = 1000;
const MOST_ROOMS: usize = 2_000_000;
const MOST_STEPS: usize = 30_000_000;

/// The rooms and their doors.
pub struct Base {
    map: Map,
    distances: OnceCell<Vec<u32>>,
}

impl Base {
    fn distances(&self) -> &[u32] {
        self.distances.get_or_init(|| self.map.distances())
    }
}

/// An open bracket: where its rooms begin on the stack of starts, and on that of ends.
#[derive(Default)]
struct Group {
    starts: usize,
    ends: usize,
}

/// Walks all routes. The stack of ends has the rooms that each open group's finished branches have
/// ended in, and from `here` on those of the present branch, so closing a group moves nothing.
fn walk(routes: &[u8]) -> Result<Map> {
    let (mut map, mut steps, mut here) = (Map::new(), 0, 0);
    let (mut starts, mut ends): (Vec<Room>, _) = (vec![START], vec![START]);
    // The whole expression may have branches too.
    let (mut group, mut outer) = (Group::default(), Vec::new());
    let mut headings = [None; 256];
    for letter in *b"NESW" {
        headings[usize::from(letter)] = Direction::from_nesw(letter);
    }
    for (index, &symbol) in routes.iter().enumerate() {
        if let Some(direction) = headings[usize::from(symbol)] {
            for room in &mut ends[here..] {
                *room = map.pass(*room, direction);
            }
        } else if symbol == b'(' {
            outer.push(replace(&mut group, Group { starts: starts.len(), ends: here }));
            starts.extend(ends[here..].iter().copied());
        } else if symbol == b'|' {
            here = ends.len();
            ends.extend(starts[group.starts..].iter().copied());
        } else {
            starts.truncate(group.starts);
            here = group.ends;
            let fault = || Error::new("this bracket closes nothing").at(1, index + 2);
            group = outer.pop().ok_or_else(fault)?;
            // Rooms at the end of a branch can wait to be merged with those of the others.
            if matches!(routes.get(index + 1), None | Some(b')' | b'|')) {
                continue;
            }
            merge(&mut ends, here);
        }
        steps += ends.len() - here;
        ensure!(steps <= MOST_STEPS, "the routes take over {MOST_STEPS} steps");
        ensure!(map.rooms() <= MOST_ROOMS, "there are over {MOST_ROOMS} rooms");
    }
    if !outer.is_empty() {
        return Err(Error::new("a bracket is still open").at(1, routes.len() + 2));
    }
    Ok(map)
}

/// Keeps each room from `first` on only once.
fn merge(rooms: &mut Vec<Room>, first: usize) {
    rooms[first..].sort_unstable();
    let mut last = first;
    for index in first + 1..rooms.len() {
        last += usize::from(rooms[index] != rooms[last]);
        rooms[last] = rooms[index];
    }
    rooms.truncate(last + 1);
}

/// Reads the expression, and maps the doors on its routes.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Base> {
    const WHAT: &str = "`N`, `E`, `S`, `W`, a bracket, `|` or `$`";
    let mut is_symbol = [false; 256];
    for symbol in *b"NESW(|)" {
        is_symbol[usize::from(symbol)] = true;
    }
    let symbols = opt(run_of(WHAT, |byte| is_symbol[usize::from(byte)]));
    let routes = parse_all(delimited(literal("^"), symbols, context(WHAT, literal("$"))), input)?;
    Ok(Base { map: walk(routes.unwrap_or_default().as_bytes())?, distances: OnceCell::new() })
}

/// The most doors on the shortest way to any room.
#[aoc(day20, part1)]
pub fn part1(base: &Base) -> usize {
    base.distances().last().map_or(0, |&doors| doors as usize)
}

/// How many rooms are at least 1,000 doors away.
#[aoc(day20, part2)]
pub fn part2(base: &Base) -> usize {
    base.distances().iter().filter(|&&doors| doors >= FAR).count()
}

day!(2018, 20, "A Regular Map");
