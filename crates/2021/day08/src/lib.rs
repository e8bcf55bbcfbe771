//! # [Seven Segment Search](https://adventofcode.com/2021/day/8)
//!
//! Each display has its seven wires crossed. It shows all ten digits in some order, and then four
//! to be read.
//!
//! Two facts tell which segment a wire lights: how many of the ten digits use it, and whether the
//! 4, the only digit of four segments, is one of them. With the wiring known, every pattern is
//! translated and looked up, which also proves that the ten really are the ten digits.
//!
//! A pattern has a byte for each wire, so adding patterns counts the uses of all wires at once.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const WIRES: usize = 7;
/// The segments of each digit. From the low bit: top, upper left, upper right, middle, lower left,
/// lower right, bottom.
const SEGMENTS: [u8; 10] = [0x77, 0x24, 0x5d, 0x6d, 0x2e, 0x6b, 0x7b, 0x25, 0x7f, 0x6f];

const NO_DIGIT: u8 = 10;
/// The digit that a set of segments shows.
const DIGITS: [u8; 256] = {
    let (mut digits, mut digit) = ([NO_DIGIT; 256], 0);
    while digit < SEGMENTS.len() {
        digits[SEGMENTS[digit] as usize] = digit as u8;
        digit += 1;
    }
    digits
};

/// A wire's segment, by whether the 4 uses it and by how many digits do.
const SEGMENT_BY_USE: [[u8; 11]; 2] =
    [[0, 0, 0, 0, 0x10, 0, 0, 0x40, 0x01, 0, 0], [0, 0, 0, 0, 0, 0, 0x02, 0x08, 0x04, 0x20, 0]];

/// The four digits that a display shows.
pub struct Reading([u8; 4]);

/// A byte for each wire: 1 if it is lit.
type Pattern = u64;

/// The sum of the bytes, if that is below 256.
fn byte_sum(bytes: u64) -> usize {
    (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
}

/// A byte for each wire: the segment that it lights.
struct Wiring(u64);

impl Wiring {
    fn deduce(patterns: &[Pattern; 10]) -> Option<Self> {
        let uses = patterns.iter().sum::<u64>().to_le_bytes();
        let four =
            patterns.iter().fold(0, |four, &lit| if byte_sum(lit) == 4 { lit } else { four });
        let segment = |wire: usize| {
            SEGMENT_BY_USE[usize::from(four >> (8 * wire) & 1 == 1)][usize::from(uses[wire])]
        };
        let wiring = Self(u64::from_le_bytes(std::array::from_fn(segment)));
        // Seven wires add up to the 8 only if each has a segment of its own.
        let shown = patterns.iter().fold(0, |shown, &pattern| shown | 1 << wiring.digit(pattern));
        (shown == (1 << 10) - 1).then_some(wiring)
    }

    fn digit(&self, pattern: Pattern) -> u8 {
        DIGITS[byte_sum(self.0 & pattern.wrapping_mul(0xff))]
    }
}

/// The pattern of each wire's letter. Other bytes light nothing.
const LIT: [Pattern; 256] = {
    let (mut lit, mut wire) = ([0; 256], 0);
    while wire < WIRES {
        lit[b'a' as usize + wire] = 1 << (8 * wire);
        wire += 1;
    }
    lit
};

/// Reads eight bytes at once, as a branch on a pattern's length could not be predicted.
#[inline(always)]
fn pattern(input: &str) -> Parsed<'_, Pattern> {
    /// Every letter has this bit, and no space or newline does.
    const LETTER_BITS: u64 = 0x4040_4040_4040_4040;
    if let Some(&bytes) = input.as_bytes().first_chunk() {
        let bytes = u64::from_le_bytes(bytes);
        let length = (!bytes & LETTER_BITS).trailing_zeros() as usize / 8;
        let letters = (bytes & !(u64::MAX << (8 * (length % 8)))).to_le_bytes();
        let pattern =
            letters[..WIRES].iter().fold(0, |lit, &letter| lit | LIT[usize::from(letter)]);
        if length > 0 && byte_sum(pattern) == length {
            return Ok((&input[length..], pattern));
        }
    }
    last_or_faulty_pattern(input)
}

#[cold]
fn last_or_faulty_pattern(input: &str) -> Parsed<'_, Pattern> {
    let lit = |byte: u8| LIT[usize::from(byte)];
    let (rest, wires) = run_of("wires from `a` to `g`", |byte| lit(byte) != 0).parse(input)?;
    let pattern = wires.bytes().fold(0, |pattern, byte| pattern | lit(byte));
    if byte_sum(pattern) != wires.len() {
        return Err(reject(input, "a wire appears twice in this pattern"));
    }
    Ok((rest, pattern))
}

#[inline(always)]
fn patterns<const N: usize>(mut input: &str) -> Parsed<'_, [Pattern; N]> {
    let mut patterns = [0; N];
    for (index, slot) in patterns.iter_mut().enumerate() {
        if index > 0 {
            (input, ()) =
                one_byte("another pattern", |byte| (byte == b' ').then_some(())).parse(input)?;
        }
        (input, *slot) = pattern(input)?;
    }
    Ok((input, patterns))
}

fn display(input: &str) -> Parsed<'_, Reading> {
    let (bar, all) = patterns(input)?;
    let (output, _) = literal(" | ").parse(bar)?;
    let (rest, shown) = patterns(output)?;
    let wiring = Wiring::deduce(&all)
        .ok_or_else(|| reject(input, "no wiring turns these patterns into the ten digits"))?;
    let digits = shown.map(|pattern| wiring.digit(pattern));
    if let Some(index) = digits.iter().position(|&digit| digit == NO_DIGIT) {
        let fault = output.split(' ').nth(index).unwrap_or(output);
        return Err(reject(fault, "this pattern is none of the display's ten"));
    }
    Ok((rest, Reading(digits)))
}

/// Reads and decodes one display a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Vec<Reading>> {
    parse_all(lines(display), input)
}

/// How many of the digits shown are 1, 4, 7 or 8.
#[aoc(day8, part1)]
pub fn part1(readings: &[Reading]) -> usize {
    readings
        .iter()
        .flat_map(|reading| reading.0)
        .filter(|digit| matches!(digit, 1 | 4 | 7 | 8))
        .count()
}

/// The sum of the numbers shown.
#[aoc(day8, part2)]
pub fn part2(readings: &[Reading]) -> u64 {
    let value =
        |digits: [u8; 4]| digits.iter().fold(0, |value, &digit| 10 * value + u64::from(digit));
    readings.iter().map(|reading| value(reading.0)).sum()
}

day!(2021, 8, "Seven Segment Search");
