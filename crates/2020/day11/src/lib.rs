//! # [Seating System](https://adventofcode.com/2020/day/11)
//!
//! People take a seat that has nobody near it, and leave one that has a crowd near it, all at once
//! and round after round. How many are seated when nothing changes any more?
//!
//! **The room is a grid of bits, so a round is a few operations for hundreds of seats.** "Near"
//! first means the eight squares around. Then it means the first seat in each of eight directions,
//! which is found for every seat at once by letting the people shine across the floor.
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: at most 65,536 rows and columns. The seats must settle within 2³⁴ ÷ squares rounds, at
//! most 2²⁰, and an eighth of that in part 2. Seats that oscillate are an error for that part.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{Around, BitGrid, BitRule, Bits, Count};
use advent_automata::cycle;
use advent_puzzle::prelude::*;

/// The waiting area, and who sits there at first.
pub struct Room {
    floor: BitGrid,
    people: BitGrid,
}

/// Reads a map of floor (`.`), empty seats (`L`) and taken seats (`#`).
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Room> {
    let [floor, people] = parse_all(BitGrid::parser("`.`, `L` or `#`", *b".#", b'L'), input)?;
    Ok(Room { floor, people })
}

/// How many end up seated if they mind the squares around them.
#[aoc(day11, part1)]
pub fn part1(room: &Room) -> Result<usize> {
    room.settle(Room::round_by_touch, room.people.step_limit())
}

/// How many end up seated if they mind the seats that they can see.
#[aoc(day11, part2)]
pub fn part2(room: &Room) -> Result<usize> {
    // Each of the eight directions costs about a step.
    room.settle(Room::round_by_sight, room.people.step_limit() / 8)
}

/// From who is seated to who is seated a round later.
type Round = fn(&Room, &BitGrid) -> BitGrid;

impl Room {
    fn settle(&self, round: Round, limit: u64) -> Result<usize> {
        match cycle::settle(self.people.clone(), limit, |people| round(self, people)) {
            Ok((people, _)) => Ok(people.population()),
            Err(cycle::Error::Oscillates { period }) => {
                bail!("the seats never settle: they oscillate every {period} rounds")
            }
            Err(_) => bail!("the seats still change after {limit} rounds, the limit at this size"),
        }
    }

    fn round_by_touch(&self, people: &BitGrid) -> BitGrid {
        let [people] = Touch.step([&self.floor, people]);
        people
    }

    fn round_by_sight(&self, people: &BitGrid) -> BitGrid {
        let [n, ne, e, se, s, sw, w, nw] = &people.in_sight(&self.floor);
        let [people] = Sight.step([&self.floor, people, n, ne, e, se, s, sw, w, nw]);
        people
    }
}

struct Touch;

impl BitRule<2, 1> for Touch {
    #[inline(always)]
    fn next<A: Around>(&self, [floor, people]: [A; 2]) -> [A::Bits; 1] {
        [!floor.here() & wants_seat(people.here(), people.neighbours(), 4)]
    }
}

struct Sight;

impl BitRule<10, 1> for Sight {
    #[inline(always)]
    fn next<A: Around>(&self, [floor, people, in_sight @ ..]: [A; 10]) -> [A::Bits; 1] {
        [!floor.here() & wants_seat(people.here(), Count::of(in_sight.map(A::here)), 5)]
    }
}

#[inline(always)]
fn wants_seat<T: Bits>(seated: T, near: Count<T>, crowd: u8) -> T {
    !near.at_least(1) | seated & !near.at_least(crowd)
}

day!(2020, 11, "Seating System", show: show::frames);
