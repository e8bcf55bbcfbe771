//! # [Seven Segment Search](https://adventofcode.com/2021/day/8)
//!
//! Each display has its seven wires crossed. It shows all ten digits in some order, and then four
//! to be read.
//!
//! **Crossing wires changes neither a pattern's size nor how many wires it shares with another.**
//! The 1 and the 4 are known by their sizes, and size and overlap with those two tell all ten
//! digits apart.
//!
//! Techniques: bit sets, parsing.
//!
//! Limits: a line may be wrapped after its `|`. Part 2 refuses ten patterns that no wiring could
//! give.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const WIRES: usize = 7;
/// The segments of each digit. From the low bit: top, upper left, upper right, middle, lower left,
/// lower right, bottom.
const SEGMENTS: [u8; 10] = [0x77, 0x24, 0x5d, 0x6d, 0x2e, 0x6b, 0x7b, 0x25, 0x7f, 0x6f];

/// A bit for each wire that is lit.
type Pattern = u8;

/// One line of the notes.
pub struct Entry {
    line: usize,
    all: [Pattern; 10],
    shown: [Pattern; 4],
}

/// What tells a pattern from the others, however the wires are crossed.
fn signature(pattern: Pattern, one: Pattern, four: Pattern) -> [u32; 3] {
    [pattern, pattern & one, pattern & four].map(Pattern::count_ones)
}

/// For each wire, the set of digits that light it. Sorting forgets which wire is which.
fn uses(digits: &[Pattern; 10]) -> [u16; WIRES] {
    let lit_by = |wire| digits.iter().fold(0, |set, lit| set << 1 | u16::from(lit >> wire & 1));
    let mut uses: [u16; WIRES] = std::array::from_fn(lit_by);
    uses.sort_unstable();
    uses
}

impl Entry {
    /// The patterns of the digits from 0 to 9, if some wiring gives them.
    fn digits(&self) -> Option<[Pattern; 10]> {
        let of_size = |size| self.all.into_iter().find(|lit| lit.count_ones() == size);
        let (one, four) = (of_size(2)?, of_size(4)?);
        let known = SEGMENTS.map(|lit| signature(lit, SEGMENTS[1], SEGMENTS[4]));
        let mut digits = [0; 10];
        for pattern in self.all {
            let seen = signature(pattern, one, four);
            digits[known.iter().position(|&it| it == seen)?] = pattern;
        }
        (uses(&digits) == uses(&SEGMENTS)).then_some(digits)
    }

    fn number(&self) -> Option<u64> {
        let digits = self.digits()?;
        self.shown.iter().try_fold(0, |number, pattern| {
            Some(10 * number + digits.iter().position(|it| it == pattern)? as u64)
        })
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

/// Reads a display that begins on `line`, and moves `line` on to the next.
fn display<'a>(input: &'a str, line: &mut usize) -> Parsed<'a, Entry> {
    let (rest, all) = spaced::<10>(pattern, input)?;
    let (rest, bar) = literal(" |\n").or(literal(" | ")).parse(rest)?;
    let one_of_all = |text| match pattern(text)? {
        (rest, lit) if all.contains(&lit) => Ok((rest, lit)),
        _ => Err(reject(text, "this pattern is none of the display's ten")),
    };
    let (rest, shown) = spaced(one_of_all, rest)?;
    let display = Entry { line: *line, all, shown };
    *line += 1 + usize::from(bar.ends_with('\n'));
    Ok((rest, display))
}

/// Reads one display a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Vec<Entry>> {
    let mut line = 1;
    parse_all(lines(|text| display(text, &mut line)), input)
}

/// How many of the digits shown are 1, 4, 7 or 8, which their sizes give away.
#[aoc(day8, part1)]
pub fn part1(displays: &[Entry]) -> usize {
    let shown = displays.iter().flat_map(|display| display.shown);
    shown.filter(|pattern| matches!(pattern.count_ones(), 2 | 3 | 4 | 7)).count()
}

/// The sum of the numbers shown.
#[aoc(day8, part2)]
pub fn part2(displays: &[Entry]) -> Result<u64> {
    let number = |display: &Entry| {
        let fault = "no wiring turns these patterns into the ten digits";
        display.number().ok_or_else(|| Error::new(fault).at(display.line, 1))
    };
    displays.iter().map(number).sum()
}

day!(2021, 8, "Seven Segment Search", lesson: include_str!("../README.md"), small: sample::small);
