//! # [Linen Layout](https://adventofcode.com/2024/day/19)
//!
//! Lay striped towels end to end to make each design. Count the designs that can be made, and then
//! all the ways of making them.
//!
//! **The ways to reach a stripe are passed on to the end of each towel that starts there, and a
//! trie finds those towels in one walk.**
//!
//! Techniques: dynamic programming, tries.
//!
//! Limits: a towel has up to 100 stripes, and part 2's total must fit 64 bits. A towel that is
//! listed twice is one towel.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_puzzle::prelude::*;

const COLOURS: [u8; 5] = *b"wubrg";
const LONGEST_TOWEL: usize = 100;
/// Prefix 0 begins no towel, and leads only to itself.
const ROOT: usize = 1;
/// Most walks end within this many stripes, and going on blindly is cheaper than guessing where.
const BLIND_STEPS: usize = 5;

/// The towels and the designs.
pub struct Onsen {
    /// The trie of towels.
    prefixes: Vec<Prefix>,
    designs: Vec<Stripes>,
    ways: OnceCell<Vec<u64>>,
}

/// Each stripe's place among the colours.
type Stripes = Vec<u8>;

#[derive(Clone, Default)]
struct Prefix {
    /// The prefix that each colour leads to.
    longer: [u32; COLOURS.len()],
    is_towel: bool,
}

impl Onsen {
    fn add_towel(&mut self, towel: &Stripes) {
        let mut prefix = ROOT;
        for colour in towel.iter().map(|&colour| usize::from(colour)) {
            if self.prefixes[prefix].longer[colour] == 0 {
                self.prefixes[prefix].longer[colour] = self.prefixes.len() as u32;
                self.prefixes.push(Prefix::default());
            }
            prefix = self.prefixes[prefix].longer[colour] as usize;
        }
        self.prefixes[prefix].is_towel = true;
    }

    /// The count sticks at `u64::MAX`, so that part 1 has no limit.
    fn ways_to_make(&self, design: &Stripes) -> u64 {
        let padded = [design, &[0; BLIND_STEPS][..]].concat();
        let mut ways = vec![0_u64; padded.len() + 1];
        ways[0] = 1;
        for start in 0..design.len() {
            let (so_far, mut prefix) = (ways[start], ROOT);
            let mut step = |end: usize, prefix: usize| {
                let longer = self.prefixes[prefix].longer[usize::from(padded[end])] as usize;
                let more = so_far * u64::from(self.prefixes[longer].is_towel);
                ways[end + 1] = ways[end + 1].saturating_add(more);
                longer
            };
            for stripe in 0..BLIND_STEPS {
                prefix = step(start + stripe, prefix);
            }
            let mut end = start + BLIND_STEPS;
            while prefix != 0 && end < design.len() {
                (prefix, end) = (step(end, prefix), end + 1);
            }
        }
        ways[design.len()]
    }

    fn ways(&self) -> &[u64] {
        self.ways.get_or_init(|| self.designs.iter().map(|it| self.ways_to_make(it)).collect())
    }
}

fn stripes(input: &str) -> Parsed<'_, Stripes> {
    let place =
        |byte| (0..).zip(COLOURS).map(|(place, it)| place * u8::from(it == byte)).sum::<u8>();
    run_of("`w`, `u`, `b`, `r` or `g`", |byte| matches!(byte, b'w' | b'u' | b'b' | b'r' | b'g'))
        .map(|letters| letters.bytes().map(place).collect())
        .parse(input)
}

/// Reads a line of towels, a blank line, and one design a line.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Onsen> {
    let (towels, (), designs) =
        parse_all((separated(", ", stripes), blank_line, lines(stripes)), input)?;
    let mut onsen =
        Onsen { prefixes: vec![Prefix::default(); ROOT + 1], designs, ways: OnceCell::new() };
    for towel in &towels {
        ensure!(towel.len() <= LONGEST_TOWEL, "a towel may have at most {LONGEST_TOWEL} stripes");
        onsen.add_towel(towel);
    }
    Ok(onsen)
}

/// How many designs can be made.
#[aoc(day19, part1)]
pub fn part1(onsen: &Onsen) -> usize {
    onsen.ways().iter().filter(|&&ways| ways > 0).count()
}

/// How many ways there are to make them.
#[aoc(day19, part2)]
pub fn part2(onsen: &Onsen) -> Result<u64> {
    let total = onsen.ways().iter().copied().fold(0, u64::saturating_add);
    ensure!(total < u64::MAX, "the number of ways outgrows 64 bits");
    Ok(total)
}

day!(2024, 19, "Linen Layout");
