//! # [Ticket Translation](https://adventofcode.com/2020/day/16)
//!
//! Each field of a ticket allows two ranges of numbers, but which column holds which field is not
//! known. Part 1 adds up the numbers that fit no field. Part 2 drops the tickets that have one and
//! works out the columns from the rest.
//!
//! No number is compared with a range. A table gives for each number the fields that it fits, as
//! bits, so a number costs one look, and AND down a column leaves the fields that it could be. The
//! table takes one pass: a field's bit flips where a range starts and again where it ends.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use advent_puzzle::{Unassignable, assign_uniquely};
use itertools::Itertools;

const MOST_FIELDS: usize = 512;
const HIGHEST_BOUND: usize = 1_000_000;
/// How many fields one table covers.
const BANK: usize = u64::BITS as usize;

struct Field {
    name: String,
    /// The lowest and highest number of each range.
    ranges: [(usize, usize); 2],
}

/// For each number, a bit for each of up to 64 fields that it fits.
struct Table(Vec<u64>);

impl Table {
    fn new(fields: &[Field]) -> Self {
        let highest = fields.iter().flat_map(|field| field.ranges).map(|(_, high)| high).max();
        let mut table = vec![0; highest.unwrap_or_default() + 2];
        for (bit, &Field { ranges: [a, b], .. }) in fields.iter().enumerate() {
            let (first, second) = (a.min(b), a.max(b));
            // Where the ranges overlap, the second gives way, so that no bit flips twice.
            let beyond = |number: usize| number.max(first.1 + 1);
            for edge in [first.0, first.1 + 1, beyond(second.0), beyond(second.1 + 1)] {
                table[edge] ^= 1 << bit;
            }
        }
        let mut fitting = 0;
        for entry in &mut table {
            fitting ^= *entry;
            *entry = fitting;
        }
        Self(table)
    }

    fn fields_fitting(&self, number: u32) -> u64 {
        self.0.get(number as usize).copied().unwrap_or_default()
    }
}

/// The fields, and what the tickets say about them.
pub struct Notes {
    fields: Vec<Field>,
    tables: Vec<Table>,
    ours: Vec<u32>,
    /// The numbers of the valid nearby tickets, one ticket after another.
    valid: Vec<u32>,
    error_rate: u64,
}

impl Notes {
    /// Reads a nearby ticket, and keeps it if each of its numbers fits some field.
    fn scan<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let start = self.valid.len();
        self.valid.resize(start + self.fields.len(), 0);
        let numbers = &mut self.valid[start..];
        let (rest, ()) = ticket(numbers, input)?;
        let fits = |number| self.tables.iter().any(|table| table.fields_fitting(number) != 0);
        let misfits = numbers.iter().filter(|&&number| !fits(number));
        if let Some(sum) = misfits.map(|&number| u64::from(number)).sum1::<u64>() {
            self.error_rate += sum;
            self.valid.truncate(start);
        }
        Ok((rest, ()))
    }

    /// For each field, the columns in which every valid ticket fits it.
    fn candidates(&self) -> Vec<Vec<usize>> {
        let mut candidates = Vec::new();
        for (table, bank) in self.tables.iter().zip(self.fields.chunks(BANK)) {
            let mut columns =
                self.ours.iter().map(|&number| table.fields_fitting(number)).collect_vec();
            for ticket in self.valid.chunks_exact(columns.len()) {
                for (fields, &number) in columns.iter_mut().zip(ticket) {
                    *fields &= table.fields_fitting(number);
                }
            }
            let columns_for =
                |bit| columns.iter().positions(|fields| fields >> bit & 1 == 1).collect();
            candidates.extend((0..bank.len()).map(columns_for));
        }
        candidates
    }
}

fn range(input: &str) -> Parsed<'_, (usize, usize)> {
    let (rest, (low, _)) = (number_in(0..=HIGHEST_BOUND), literal("-")).parse(input)?;
    number_in(low..=HIGHEST_BOUND).map(|high| (low, high)).parse(rest)
}

fn field(input: &str) -> Parsed<'_, Field> {
    let name = run_of("a field's name", |byte| byte != b':' && !byte.is_ascii_control());
    (name, literal(": "), range, literal(" or "), range)
        .map(|(name, _, first, _, second)| Field { name: name.into(), ranges: [first, second] })
        .parse(input)
}

/// Fills `numbers` from one line.
#[inline(always)]
fn ticket<'a>(numbers: &mut [u32], mut input: &'a str) -> Parsed<'a, ()> {
    for (column, slot) in numbers.iter_mut().enumerate() {
        if column > 0 {
            (input, _) = context("`,` and a number for each field", literal(",")).parse(input)?;
        }
        (input, *slot) = number(input)?;
    }
    Ok((input, ()))
}

fn notes(input: &str) -> Parsed<'_, Notes> {
    let heading = |text| (blank_line, literal(text), newline);
    let (rest, fields) = lines(field).parse(input)?;
    if fields.len() > MOST_FIELDS {
        return Err(reject(
            input,
            format!("there are more fields than the limit of {MOST_FIELDS}"),
        ));
    }
    let mut ours = vec![0; fields.len()];
    let (rest, ()) = ticket(&mut ours, heading("your ticket:").parse(rest)?.0)?;
    let (rest, _) = heading("nearby tickets:").parse(rest)?;
    let tables = fields.chunks(BANK).map(Table::new).collect();
    let valid = Vec::with_capacity(rest.len() / 3);
    let mut notes = Notes { fields, tables, ours, valid, error_rate: 0 };
    let (rest, _) = lines(|line| notes.scan(line)).parse(rest)?;
    Ok((rest, notes))
}

/// Reads the fields, our ticket and the nearby tickets.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Notes> {
    parse_all(notes, input)
}

/// The sum of the numbers on nearby tickets that fit no field.
#[aoc(day16, part1)]
pub fn part1(notes: &Notes) -> u64 {
    notes.error_rate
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

day!(2020, 16, "Ticket Translation");
