//! # [Seven Segment Search](https://adventofcode.com/2021/day/8)
//!
//! Each display has its seven wires crossed. It shows all ten digits in some order, and then four
//! to be read.
//!
//! **A wire's segment follows from how many of the ten digits use it, and whether the 4 is one of
//! them.** The 4 is the only digit of four segments. With the wiring known, every pattern is
//! translated and looked up, which also proves that the ten really are the ten digits.
//!
//! Techniques: bit sets.
//!
//! Limits: a line may be wrapped after its `|`.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const WIRES: usize = 7;
/// The segments of each digit. From the low bit: top, upper left, upper right, middle, lower left,
/// lower right, bottom.
const SEGMENTS: [u8; 10] = [0x77, 0x24, 0x5d, 0x6d, 0x2e, 0x6b, 0x7b, 0x25, 0x7f, 0x6f];

/// The four digits that a display shows.
pub struct Reading([u8; 4]);

/// A bit for each wire that is lit.
type Pattern = u8;

/// The segment that each wire lights.
struct Wiring([u8; WIRES]);

impl Wiring {
    fn deduce(all: &[Pattern]) -> Option<Self> {
        let marks = |patterns: &[Pattern], four: Pattern, wire: usize| {
            (patterns.iter().map(|pattern| pattern >> wire & 1).sum::<u8>(), four >> wire & 1)
        };
        let four = *all.iter().find(|pattern| pattern.count_ones() == 4)?;
        let mut wiring = Self([0; WIRES]);
        for wire in 0..WIRES {
            let seen = marks(all, four, wire);
            let is_alike = |&segment: &usize| marks(&SEGMENTS, SEGMENTS[4], segment) == seen;
            wiring.0[wire] = 1 << (0..WIRES).find(is_alike)?;
        }
        let shown = all.iter().try_fold(0, |shown, &lit| Some(shown | 1 << wiring.digit(lit)?))?;
        (shown == (1 << SEGMENTS.len()) - 1).then_some(wiring)
    }

    fn digit(&self, pattern: Pattern) -> Option<u8> {
        let lit = (0..WIRES).fold(0, |lit, wire| lit | (self.0[wire] * (pattern >> wire & 1)));
        SEGMENTS.iter().position(|&segments| segments == lit).map(|digit| digit as u8)
    }
}

fn pattern(input: &str) -> Parsed<'_, Pattern> {
    let is_wire = |byte| matches!(byte, b'a'..=b'g');
    let (rest, wires) = run_of("wires from `a` to `g`", is_wire).parse(input)?;
    let pattern: Pattern = wires.bytes().fold(0, |pattern, wire| pattern | 1 << (wire - b'a'));
    if pattern.count_ones() as usize != wires.len() {
        return Err(reject(input, "a wire appears twice in this pattern"));
    }
    Ok((rest, pattern))
}

/// `N` of `item`, with spaces between them.
fn spaced<'a, const N: usize>(
    mut item: impl TextParser<'a, u8>,
    mut input: &'a str,
) -> Parsed<'a, [u8; N]> {
    let mut space = one_byte("another pattern", |byte| (byte == b' ').then_some(()));
    let mut items = [0; N];
    for (index, slot) in items.iter_mut().enumerate() {
        if index > 0 {
            (input, ()) = space.parse(input)?;
        }
        (input, *slot) = item.parse(input)?;
    }
    Ok((input, items))
}

fn display(input: &str) -> Parsed<'_, Reading> {
    let (bar, all) = spaced::<10>(pattern, input)?;
    let (output, _) = literal(" |\n").or(literal(" | ")).parse(bar)?;
    let wiring = Wiring::deduce(&all)
        .ok_or_else(|| reject(input, "no wiring turns these patterns into the ten digits"))?;
    let digit = |text| {
        let (rest, lit) = pattern(text)?;
        let unknown = || reject(text, "this pattern is none of the display's ten");
        Ok((rest, wiring.digit(lit).ok_or_else(unknown)?))
    };
    spaced(digit, output).map(|(rest, digits)| (rest, Reading(digits)))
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
