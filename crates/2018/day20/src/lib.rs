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

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::mem::{replace, take};

use advent_grid::Direction;
use advent_puzzle::prelude::*;
use nom::sequence::delimited;
use rustc_hash::FxHashMap;

const FAR: usize = 1000;
const MOST_ROOMS: usize = 2_000_000;
const MOST_STEPS: usize = 30_000_000;

struct Room {
    place: (i32, i32),
    /// The room beyond the door in each direction.
    doors: [Option<u32>; 4],
}

/// The rooms, with the start first.
pub struct Base {
    rooms: Vec<Room>,
    numbers: FxHashMap<(i32, i32), u32>,
    distances: OnceCell<Vec<usize>>,
}

/// An open bracket: the rooms that its branches start in, and those that they have ended in.
struct Group {
    starts: Vec<u32>,
    ends: Vec<u32>,
}

impl Base {
    fn room_at(&mut self, place: (i32, i32)) -> u32 {
        *self.numbers.entry(place).or_insert_with(|| {
            self.rooms.push(Room { place, doors: [None; 4] });
            self.rooms.len() as u32 - 1
        })
    }

    /// Goes through a door, which may be a new one.
    fn pass(&mut self, from: u32, direction: Direction) -> u32 {
        let Room { place: (x, y), doors } = self.rooms[from as usize];
        doors[direction as usize].unwrap_or_else(|| {
            let to = self.room_at((x + direction.step().x as i32, y + direction.step().y as i32));
            self.rooms[from as usize].doors[direction as usize] = Some(to);
            self.rooms[to as usize].doors[direction.opposite() as usize] = Some(from);
            to
        })
    }

    /// How many doors away each room is, rising.
    fn distances(&self) -> &[usize] {
        self.distances.get_or_init(|| self.explore())
    }

    fn explore(&self) -> Vec<usize> {
        let (mut queue, mut distances) = (vec![0], vec![0]);
        let mut is_seen = vec![false; self.rooms.len()];
        is_seen[0] = true;
        for index in 0..self.rooms.len() {
            for next in self.rooms[queue[index]].doors.into_iter().flatten() {
                if !replace(&mut is_seen[next as usize], true) {
                    queue.push(next as usize);
                    distances.push(distances[index] + 1);
                }
            }
        }
        distances
    }
}

/// Reads the expression, and maps the doors on its routes.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Base> {
    let symbols = nom::bytes::complete::take_while(|symbol| "NESW(|)".contains(symbol));
    let end = context("`N`, `E`, `S`, `W`, a bracket, `|` or `$`", literal("$"));
    let routes = parse_all(delimited(literal("^"), symbols, end), input)?;
    let mut base =
        Base { rooms: Vec::new(), numbers: FxHashMap::default(), distances: OnceCell::new() };
    base.numbers.reserve(routes.len().min(MOST_ROOMS));
    let mut here = vec![base.room_at((0, 0))];
    // The whole expression may have branches too.
    let (mut group, mut outer) = (Group { starts: here.clone(), ends: Vec::new() }, Vec::new());
    let mut steps = 0;
    for (column, symbol) in (2..).zip(routes.bytes()) {
        let fault = |cause: &str| Error::new(cause).at(1, column);
        if let Some(direction) = Direction::from_nesw(symbol) {
            for room in &mut here {
                *room = base.pass(*room, direction);
            }
        } else if symbol == b'(' {
            let inner = Group { starts: here.clone(), ends: Vec::new() };
            outer.push(replace(&mut group, inner));
        } else if symbol == b'|' {
            group.ends.append(&mut here);
            here.clone_from(&group.starts);
        } else {
            here.extend(take(&mut group.ends));
            group = outer.pop().ok_or_else(|| fault("this bracket closes nothing"))?;
            // Rooms at the end of a branch can wait to be merged with those of the others.
            if !matches!(input.as_bytes()[column], b')' | b'|' | b'$') {
                here.sort_unstable();
                here.dedup();
            }
        }
        steps += here.len();
        ensure!(steps <= MOST_STEPS, "the routes take over {MOST_STEPS} steps");
        ensure!(base.rooms.len() <= MOST_ROOMS, "there are over {MOST_ROOMS} rooms");
    }
    if !outer.is_empty() {
        return Err(Error::new("a bracket is still open").at(1, routes.len() + 2));
    }
    Ok(base)
}

/// The most doors on the shortest way to any room.
#[aoc(day20, part1)]
pub fn part1(base: &Base) -> usize {
    base.distances().last().copied().unwrap_or_default()
}

/// How many rooms are at least 1,000 doors away.
#[aoc(day20, part2)]
pub fn part2(base: &Base) -> usize {
    base.distances().iter().filter(|&&doors| doors >= FAR).count()
}

day!(2018, 20, "A Regular Map");
