//! # [Amphipod](https://adventofcode.com/2021/day/23)
//!
//! Four kinds of amphipod must be sorted into four rooms off a hallway, for the least energy. Each
//! may stop in the hallway once, and may enter only its own room, once that holds no other kind.
//! Part 2 makes the rooms two deeper.
//!
//! **Every solution pays for each amphipod to walk straight home, so only the detours need a
//! search.** Going home is never worse done now than later, so the only choices are who steps out
//! next, and where to. Most choices jam the hallway for good, which `rooms` sees early by trying
//! the rest of the puzzle under kinder rules.
//!
//! Techniques: Dijkstra, bit sets.
//!
//! Limits: four rooms, drawn 1 to 6 deep, and an empty hallway. A part that has no solution says
//! so. Samples do not scale.

mod hallway;
mod rooms;
mod sample;
mod search;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::{delimited, preceded, terminated};

const ROOMS: usize = 4;
/// How deep the drawn rooms may be. Real ones are two deep.
const DEEPEST: usize = 6;
const FOLDED_ROWS: [Row; 2] = [[3, 2, 1, 0], [3, 1, 0, 2]];

/// The amphipods at one depth, each as the index of its own room.
type Row = [usize; ROOMS];

/// The rows, from the hallway down.
pub struct Burrow(Vec<Row>);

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
#[aoc(day23, part1)]
pub fn part1(burrow: &Burrow) -> Result<u32> {
    sort(&burrow.0)
}

/// The least energy that sorts the burrow with the folded rows put back.
#[aoc(day23, part2)]
pub fn part2(burrow: &Burrow) -> Result<u32> {
    sort(&unfold(&burrow.0))
}

fn unfold(rows: &[Row]) -> Vec<Row> {
    [&rows[..1], &FOLDED_ROWS, &rows[1..]].concat()
}

fn sort(rows: &[Row]) -> Result<u32> {
    search::least_energy(rows)
        .ok_or_else(|| Error::new("there is no solution: every order of moves jams the hallway"))
}

day!(2021, 23, "Amphipod");
