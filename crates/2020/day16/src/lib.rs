//! # [Ticket Translation](https://adventofcode.com/2020/day/16)
//!
//! Each field of a ticket allows two ranges of numbers, but which column holds which field is not
//! known. Part 1 adds up the numbers that fit no field. Part 2 drops the tickets that have one and
//! works out the columns from the rest.
//!
//! **A field can be any column in which every valid ticket fits it, and elimination does the
//! rest.** A number is valid if it is in the union of all the ranges.
//!
//! Techniques: ranges, constraint propagation.
//!
//! Limits: at most 512 fields, with ranges up to 1,000,000. Ticket numbers fit 32 bits and the
//! product 128. Part 2 needs every field decided, and one whose name starts with `departure`.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_algo::{RangeSet, Unassignable, assign_uniquely};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::multi::count;
use nom::sequence::{preceded, terminated};

const MOST_FIELDS: usize = 512;
const HIGHEST_BOUND: u32 = 1_000_000;

type Ticket = Vec<u32>;

struct Field {
    name: String,
    ranges: [RangeInclusive<u32>; 2],
}

impl Field {
    fn allows_all(&self, numbers: &[u32]) -> bool {
        let [first, second] = &self.ranges;
        // Stopping at the first misfit is slower than testing a whole column without a branch.
        numbers
            .iter()
            .fold(true, |all, number| all & (first.contains(number) | second.contains(number)))
    }
}

/// The fields and the tickets.
pub struct Notes {
    fields: Vec<Field>,
    /// The numbers that fit some field.
    valid: RangeSet<u32>,
    ours: Ticket,
    nearby: Vec<Ticket>,
}

impl Notes {
    /// For each field, the columns in which every valid ticket fits it.
    fn candidates(&self) -> Vec<Vec<usize>> {
        let is_valid = |ticket: &&Ticket| ticket.iter().all(|&number| self.valid.contains(number));
        let tickets = self.nearby.iter().filter(is_valid).chain([&self.ours]).collect_vec();
        let column = |place: usize| tickets.iter().map(|ticket| ticket[place]).collect_vec();
        let columns = (0..self.ours.len()).map(column).collect_vec();
        let places = |field: &Field| columns.iter().positions(|it| field.allows_all(it)).collect();
        self.fields.iter().map(places).collect()
    }
}

fn range(input: &str) -> Parsed<'_, RangeInclusive<u32>> {
    let (rest, low) = terminated(number_in(0..=HIGHEST_BOUND), literal("-")).parse(input)?;
    number_in(low..=HIGHEST_BOUND).map(|high| low..=high).parse(rest)
}

fn field(input: &str) -> Parsed<'_, Field> {
    let name = run_of("a field's name", |byte| byte != b':' && !byte.is_ascii_control());
    (name, literal(": "), range, literal(" or "), range)
        .map(|(name, _, first, _, second)| Field { name: name.into(), ranges: [first, second] })
        .parse(input)
}

fn ticket<'a>(fields: usize) -> impl TextParser<'a, Ticket> {
    let comma = context("`,` and a number for each field", literal(","));
    (number, count(preceded(comma, number), fields - 1))
        .map(|(first, others)| [vec![first], others].concat())
}

fn notes(input: &str) -> Parsed<'_, Notes> {
    let (rest, fields) = lines(field).parse(input)?;
    if fields.len() > MOST_FIELDS {
        let fault = format!("there are more fields than the limit of {MOST_FIELDS}");
        return Err(reject(input, fault));
    }
    let heading = |text| (blank_line, literal(text), newline);
    let ours = preceded(heading("your ticket:"), ticket(fields.len()));
    let nearby = preceded(heading("nearby tickets:"), lines(ticket(fields.len())));
    let (rest, (ours, nearby)) = (ours, nearby).parse(rest)?;
    let valid = fields.iter().flat_map(|field| field.ranges.clone()).collect();
    Ok((rest, Notes { fields, valid, ours, nearby }))
}

/// Reads the fields, our ticket and the nearby tickets.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Notes> {
    parse_all(notes, input)
}

/// The sum of the numbers on nearby tickets that fit no field.
#[aoc(day16, part1)]
pub fn part1(notes: &Notes) -> u64 {
    let numbers = notes.nearby.iter().flatten().copied();
    numbers.filter(|&number| !notes.valid.contains(number)).map(u64::from).sum()
}

/// The product of our ticket's departure fields.
#[aoc(day16, part2)]
pub fn part2(notes: &Notes) -> Result<u128> {
    let name = |field: usize| &notes.fields[field].name;
    let columns = match assign_uniquely(&notes.candidates()) {
        Ok(columns) => columns,
        Err(Unassignable::Impossible(field)) => {
            bail!("no column is left for the field `{:.40}`", name(field))
        }
        Err(Unassignable::Undecided(field)) => {
            bail!("the tickets leave the field `{:.40}` undecided", name(field))
        }
    };
    let departures =
        (0..columns.len()).filter(|&field| name(field).starts_with("departure")).collect_vec();
    ensure!(!departures.is_empty(), "no field's name starts with `departure`");
    let mut numbers = departures.iter().map(|&field| u128::from(notes.ours[columns[field]]));
    numbers
        .try_fold(1, u128::checked_mul)
        .ok_or_else(|| Error::new("the product needs over 128 bits"))
}

day!(
    2020, 16, "Ticket Translation",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
