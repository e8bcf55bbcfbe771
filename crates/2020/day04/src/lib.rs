//! # [Passport Processing](https://adventofcode.com/2020/day/4)
//!
//! A passport is a paragraph of `key:value` fields. It is complete when it has all seven required
//! keys, and valid when their values also follow the rules.
//!
//! A bad value spoils only its passport, and a key that nobody asks for is passed over. The file is
//! refused only when it cannot be split into passports: a field has no key, or a key comes twice.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;

const REQUIRED: [[u8; 3]; 7] = [*b"byr", *b"iyr", *b"eyr", *b"hgt", *b"hcl", *b"ecl", *b"pid"];
const EYE_COLOURS: [[u8; 3]; 7] = [*b"amb", *b"blu", *b"brn", *b"gry", *b"grn", *b"hzl", *b"oth"];

/// How many passports pass each inspection.
#[derive(Default)]
pub struct Batch {
    complete: usize,
    valid: usize,
}

/// The values of the required fields, in the order of [`REQUIRED`].
type Passport<'a> = [&'a [u8]; 7];

fn is_valid([birth, issue, expiry, height, hair, eyes, id]: Passport) -> bool {
    let is_year = |value: &[u8], years| value.len() == 4 && is_number_in(value, years);
    let is_hex = |digit: &u8| digit.is_ascii_digit() | (b'a'..=b'f').contains(digit);
    is_year(birth, 1920..=2002)
        && is_year(issue, 2010..=2020)
        && is_year(expiry, 2020..=2030)
        && match height {
            [digits @ .., b'c', b'm'] => is_number_in(digits, 150..=193),
            [digits @ .., b'i', b'n'] => is_number_in(digits, 59..=76),
            _ => false,
        }
        && matches!(hair, [b'#', digits @ ..] if digits.len() == 6 && digits.iter().all(is_hex))
        && eyes.try_into().is_ok_and(|eyes| position_in(EYE_COLOURS, eyes) < EYE_COLOURS.len())
        && id.len() == 9
        && id.iter().all(u8::is_ascii_digit)
}

fn is_number_in(digits: &[u8], range: RangeInclusive<u16>) -> bool {
    let append = |value: u16, digit: &u8| {
        let digit = digit.is_ascii_digit().then(|| u16::from(digit - b'0'))?;
        value.checked_mul(10)?.checked_add(digit)
    };
    digits.iter().try_fold(0, append).is_some_and(|value| range.contains(&value))
}

/// Where `name` is in `names`, or 7. Names come in no order, so this looks at all and never branches.
#[inline(always)]
fn position_in(names: [[u8; 3]; 7], name: [u8; 3]) -> usize {
    let pack = |[a, b, c]: [u8; 3]| u32::from_le_bytes([a, b, c, 0]);
    let matches =
        (0..7).fold(1 << 7, |bits, i| bits | u32::from(pack(names[i]) == pack(name)) << i);
    matches.trailing_zeros() as usize
}

/// The bytes before a space or a control character. Sixteen are tested at once, to spare a branch.
#[inline(always)]
fn value_length(text: &[u8]) -> usize {
    const EACH_BYTE: u128 = u128::MAX / 0xff;
    let word = text.first_chunk().map_or(u128::MAX, |&bytes| u128::from_le_bytes(bytes));
    match word.wrapping_sub(EACH_BYTE * 0x21) & !word & (EACH_BYTE * 0x80) {
        0 => text.iter().position(|&byte| byte <= b' ').unwrap_or(text.len()),
        borrows => borrows.trailing_zeros() as usize / 8,
    }
}

#[inline(always)]
fn field(input: &str) -> Parsed<'_, ([u8; 3], &[u8])> {
    match input.as_bytes() {
        &[a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z', b':', ref rest @ ..] => {
            let length = value_length(rest);
            Ok((&input[4 + length..], ([a, b, c], &rest[..length])))
        }
        _ => Err(reject(input, "expected a field: three lower-case letters, `:` and a value")),
    }
}

/// One paragraph, which gives `None` if a required field is missing.
fn passport(mut input: &str) -> Parsed<'_, Option<Passport<'_>>> {
    // The last slot takes every key that is not required.
    let (mut values, mut present) = ([&[][..]; 8], 0_u8);
    loop {
        let (rest, (key, value)) = field(input)?;
        let slot = position_in(REQUIRED, key);
        if present & 1 << slot != 0 {
            return Err(reject(input, format!("the passport already has `{}`", &input[..3])));
        }
        present |= 1 << slot & 0x7f;
        values[slot] = value;
        match rest.as_bytes() {
            &[gap, next, ..] if ((gap == b' ') | (gap == b'\n')) & (next != b'\n') => {
                input = &rest[1..];
            }
            _ => {
                let [required @ .., _] = values;
                return Ok((rest, (present == 0x7f).then_some(required)));
            }
        }
    }
}

/// Reads and inspects passports, with a blank line between them.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Batch> {
    let mut batch = Batch::default();
    let inspect = |passport: Option<Passport>| {
        batch.complete += usize::from(passport.is_some());
        batch.valid += usize::from(passport.is_some_and(is_valid));
    };
    parse_all(paragraphs(passport.map(inspect)), input)?;
    Ok(batch)
}

/// How many passports have every required field.
#[aoc(day4, part1)]
pub fn part1(batch: &Batch) -> usize {
    batch.complete
}

/// How many passports have a valid value in every required field.
#[aoc(day4, part2)]
pub fn part2(batch: &Batch) -> usize {
    batch.valid
}

day!(2020, 4, "Passport Processing");
