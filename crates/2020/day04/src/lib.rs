//! # [Passport Processing](https://adventofcode.com/2020/day/4)
//!
//! A passport is a paragraph of `key:value` fields. It is complete when it has all seven required
//! keys, and valid when their values also follow the rules.
//!
//! **A table gives each required key its rule.** A bad value spoils only its passport, and never
//! the file.
//!
//! Techniques: parsing, strings.
//!
//! Limits: keys are three lower-case letters, and a required key comes once a passport. Other keys
//! are passed over.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;
use nom::bytes::complete::{take_till, take_while_m_n};
use nom::sequence::separated_pair;

const EYE_COLOURS: [&str; 7] = ["amb", "blu", "brn", "gry", "grn", "hzl", "oth"];

type Rule = fn(&str) -> bool;

const REQUIRED: [(&str, Rule); 7] = [
    ("byr", |year| year.len() == 4 && is_number_in(year, 1920..=2002)),
    ("iyr", |year| year.len() == 4 && is_number_in(year, 2010..=2020)),
    ("eyr", |year| year.len() == 4 && is_number_in(year, 2020..=2030)),
    ("hgt", |height| {
        height.strip_suffix("cm").is_some_and(|cm| is_number_in(cm, 150..=193))
            || height.strip_suffix("in").is_some_and(|inches| is_number_in(inches, 59..=76))
    }),
    ("hcl", |hair| {
        let is_hex = |digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f');
        hair.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(is_hex))
    }),
    ("ecl", |eyes| EYE_COLOURS.contains(&eyes)),
    ("pid", |id| id.len() == 9 && is_number_in(id, 0..=999_999_999)),
];

fn is_number_in(digits: &str, range: RangeInclusive<u32>) -> bool {
    !digits.starts_with('+') && digits.parse().is_ok_and(|value| range.contains(&value))
}

/// The values of the required fields, in their order, as far as they are there.
pub struct Passport<'a>([Option<&'a str>; REQUIRED.len()]);

impl Passport<'_> {
    fn is_complete(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    fn is_valid(&self) -> bool {
        self.0.iter().zip(REQUIRED).all(|(value, (_, rule))| value.is_some_and(rule))
    }
}

fn field(input: &str) -> Parsed<'_, (&str, &str)> {
    let key = take_while_m_n(3, 3, |letter: char| letter.is_ascii_lowercase());
    let mut field = separated_pair(key, literal(":"), take_till(|symbol| symbol <= ' '));
    let fault = "expected a field: three lower-case letters, `:` and a value";
    field.parse(input).map_err(|_| reject(input, fault))
}

fn passport(mut input: &str) -> Parsed<'_, Passport<'_>> {
    let mut values = [None; REQUIRED.len()];
    loop {
        let (rest, (key, value)) = field(input)?;
        if let Some(slot) = REQUIRED.iter().position(|&(required, _)| required == key)
            && values[slot].replace(value).is_some()
        {
            return Err(reject(input, format!("the passport already has `{key}`")));
        }
        match rest.as_bytes() {
            [b' ' | b'\n', next, ..] if *next != b'\n' => input = &rest[1..],
            _ => return Ok((rest, Passport(values))),
        }
    }
}

/// Reads passports, with a blank line between them.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Passport<'_>>> {
    parse_all(paragraphs(passport), input)
}

/// How many passports have every required field.
#[aoc(day4, part1)]
pub fn part1(batch: &[Passport<'_>]) -> usize {
    batch.iter().filter(|passport| passport.is_complete()).count()
}

/// How many passports have a valid value in every required field.
#[aoc(day4, part2)]
pub fn part2(batch: &[Passport<'_>]) -> usize {
    batch.iter().filter(|passport| passport.is_valid()).count()
}

day!(
    2020, 4, "Passport Processing",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
