//! # [Amphipod](https://adventofcode.com/2021/day/23)
//!
//! Four kinds of amphipod must be sorted into four rooms off a hallway, for the least energy. Each
//! may stop in the hallway once, and may enter only its own room, once that holds no other kind.
//! Part 2 makes the rooms two deeper.
//!
//! **Treat each arrangement of the burrow as a place and each move as a road, and find the cheapest
//! route to the sorted one.**
//!
//! Techniques: Dijkstra, bit sets.
//!
//! Limits: four rooms, drawn 1 to 6 deep, and an empty hallway. A part that has no solution says
//! so. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search;
use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::{delimited, preceded, terminated};

const HALLWAY: usize = 11;
/// The squares of the hallway that are not in front of a door.
const STOPS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];
const ENERGY: [usize; ROOMS] = [1, 10, 100, 1000];
const JAMMED: &str = "there is no solution: every order of moves jams the hallway";
const ROOMS: usize = 4;
/// How deep the drawn rooms may be. Real ones are two deep.
const DEEPEST: usize = 6;
const FOLDED_ROWS: [Row; 2] = [[3, 2, 1, 0], [3, 1, 0, 2]];

/// The amphipods at one depth, each as the index of its own room.
type Row = [usize; ROOMS];

/// The rows, from the hallway down.
pub struct Burrow(Vec<Row>);

/// The kind of amphipod on a square, as the index of its own room.
type Square = Option<u8>;

/// Where everyone stands between two moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Arrangement {
    hallway: [Square; HALLWAY],
    /// Each room from the hallway down. Squares past its depth are not used.
    rooms: [[Square; DEEPEST + FOLDED_ROWS.len()]; ROOMS],
}

impl Arrangement {
    fn new(rows: &[Row]) -> Self {
        let mut arrangement = Self::default();
        for (level, row) in rows.iter().enumerate() {
            for (room, &kind) in row.iter().enumerate() {
                arrangement.rooms[room][level] = Some(kind as u8);
            }
        }
        arrangement
    }

    /// Whether the hallway is empty from `door` to `stop`, not counting `stop` itself.
    fn is_clear(&self, door: usize, stop: usize) -> bool {
        (door.min(stop)..=door.max(stop)).all(|x| x == stop || self.hallway[x].is_none())
    }

    /// What each move leads to, and its energy. A walk from room to room counts as two moves.
    fn moves(&self, depth: usize) -> Vec<(Self, u64)> {
        let mut moves = Vec::new();
        for (room, squares) in self.rooms.iter().enumerate() {
            let (door, own) = (2 * room + 2, Some(room as u8));
            let empty = squares[..depth].iter().take_while(|square| square.is_none()).count();
            let has_stranger = squares[empty..depth].iter().any(|&square| square != own);
            for stop in STOPS.into_iter().filter(|&stop| self.is_clear(door, stop)) {
                let (level, walker) = match self.hallway[stop] {
                    // The top amphipod steps out to a free stop.
                    None if has_stranger => (empty, squares[empty]),
                    // One of the room's own comes home, and goes as deep as it can.
                    waiting if !has_stranger && waiting == own => (empty - 1, own),
                    _ => continue,
                };
                let mut next = *self;
                std::mem::swap(&mut next.hallway[stop], &mut next.rooms[room][level]);
                let steps = door.abs_diff(stop) + level + 1;
                moves.extend(walker.map(|kind| (next, (steps * ENERGY[usize::from(kind)]) as u64)));
            }
        }
        moves
    }
}

fn least_energy(rows: &[Row]) -> Result<u64> {
    let sorted = Arrangement::new(&vec![[0, 1, 2, 3]; rows.len()]);
    let moves = |arrangement: &Arrangement| arrangement.moves(rows.len());
    let route = search::cheapest(Arrangement::new(rows), moves, |it| *it == sorted)?;
    Ok(route.ok_or(JAMMED)?.cost)
}

fn unfold(rows: &[Row]) -> Vec<Row> {
    [&rows[..1], &FOLDED_ROWS, &rows[1..]].concat()
}

/// Reads the diagram.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Burrow> {
    let rows = parse_all(diagram, input)?;
    for (kind, letter) in ('A'..='D').enumerate() {
        let count = rows.as_flattened().iter().filter(|&&other| other == kind).count();
        ensure!(
            count == rows.len(),
            "rooms hold {}, but there are {count} of {letter}",
            rows.len()
        );
    }
    Ok(Burrow(rows))
}

fn diagram(input: &str) -> Parsed<'_, Vec<Row>> {
    let hallway = (literal("#############"), newline, literal("#...........#"), newline);
    let top = delimited((hallway, literal("##")), row, (literal("##"), newline, space0));
    let (mut rest, mut rows) = top.map(|row| vec![row]).parse(input)?;
    while !rest.starts_with("##") {
        if rows.len() == DEEPEST && !rest.is_empty() {
            return Err(reject(rest, format!("the rooms are more than {DEEPEST} deep")));
        }
        (rest, ()) = terminated(row, (newline, space0)).map(|row| rows.push(row)).parse(rest)?;
    }
    let (rest, _) = literal("#########").parse(rest)?;
    Ok((rest, rows))
}

fn row(input: &str) -> Parsed<'_, Row> {
    let kind = |byte| matches!(byte, b'A'..=b'D').then(|| usize::from(byte - b'A'));
    let room = || terminated(one_byte("an amphipod from `A` to `D`", kind), literal("#"));
    preceded(literal("#"), (room(), room(), room(), room())).map(Row::from).parse(input)
}

/// The least energy that sorts the burrow as drawn.
#[aoc(day23, part1, plain)]
pub fn part1_plain(burrow: &Burrow) -> Result<u64> {
    least_energy(&burrow.0)
}

/// The least energy that sorts the burrow with the folded rows put back.
#[aoc(day23, part2, plain)]
pub fn part2_plain(burrow: &Burrow) -> Result<u64> {
    least_energy(&unfold(&burrow.0))
}

/// Part 1, tuned.
#[aoc(day23, part1)]
pub fn part1(burrow: &Burrow) -> Result<u64> {
    Ok(fast::least_energy(&burrow.0).ok_or(JAMMED)?.into())
}

/// Part 2, tuned.
#[aoc(day23, part2)]
pub fn part2(burrow: &Burrow) -> Result<u64> {
    Ok(fast::least_energy(&unfold(&burrow.0)).ok_or(JAMMED)?.into())
}

day!(2021, 23, "Amphipod", lesson: include_str!("../README.md"), realistic: sample::is_realistic);
