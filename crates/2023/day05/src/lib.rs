//! # [If You Give A Seed A Fertilizer](https://adventofcode.com/2023/day/5)
//!
//! A chain of maps, each of which moves some ranges of numbers, turns seeds into locations. Find
//! the lowest location, for single seeds and then for ranges of them.
//!
//! **Whole ranges go through each map, and are cut only where its rules begin and end.**
//!
//! Techniques: ranges, binary search, simulation.
//!
//! Limits: numbers go up to 10¹⁸. Up to 100 maps lead in order from `seed` to `location`, and the
//! sources of one map do not overlap.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_algo::RangeSet;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const LARGEST: i64 = 10_i64.pow(18);
const MOST_MAPS: usize = 100;

/// The seeds, and the maps in the order in which they apply.
pub struct Almanac {
    seeds: Vec<i64>,
    maps: Vec<Map>,
}

/// Rules in order of their starts. Each holds until the next, and between them they cover everything.
struct Map(Vec<Rule>);

struct Rule {
    start: i64,
    shift: i64,
}

impl Map {
    /// Cuts a range into a piece for each rule that it touches, and moves the pieces.
    fn apply(&self, range: RangeInclusive<i64>) -> impl Iterator<Item = RangeInclusive<i64>> {
        let (first, last) = range.into_inner();
        let ahead = &self.0[self.0.partition_point(|rule| rule.start <= first) - 1..];
        let touched = ahead.iter().tuple_windows().take_while(move |(rule, _)| rule.start <= last);
        touched.map(move |(rule, next)| {
            first.max(rule.start) + rule.shift..=last.min(next.start - 1) + rule.shift
        })
    }
}

impl Almanac {
    fn lowest_location(&self, seeds: impl Iterator<Item = RangeInclusive<i64>>) -> Result<i64> {
        let through = |numbers: RangeSet<i64>, map: &Map| {
            numbers.ranges().flat_map(|range| map.apply(range)).collect()
        };
        let locations = self.maps.iter().fold(seeds.collect(), through);
        let lowest = locations.ranges().next().ok_or("every range of seeds is empty")?;
        Ok(*lowest.start())
    }
}

fn amount(input: &str) -> Parsed<'_, i64> {
    number_in(0..=LARGEST).parse(input)
}

fn map(input: &str) -> Parsed<'_, Map> {
    let line = (amount, literal(" "), amount, literal(" "), amount);
    let (rest, mut moves) =
        lines(line.map(|(to, _, from, _, length)| (from, length, to))).parse(input)?;
    moves.sort_unstable();
    let (mut rules, mut end) = (vec![Rule { start: 0, shift: 0 }], 0);
    for (start, length, to) in moves.into_iter().filter(|&(_, length, _)| length > 0) {
        if start < end {
            return Err(reject(input, format!("two lines of this map both move {start}")));
        }
        end = start + length;
        rules.extend([Rule { start, shift: to - start }, Rule { start: end, shift: 0 }]);
    }
    rules.push(Rule { start: i64::MAX, shift: 0 });
    Ok((rest, Map(rules)))
}

/// Reads the seeds and the maps.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Almanac> {
    let named_map = (word, literal("-to-"), word, literal(" map:\n"), map);
    let almanac = (literal("seeds: "), separated(" ", amount), blank_line, paragraphs(named_map));
    let (_, seeds, (), named) = parse_all(almanac, input)?;
    ensure!(named.len() <= MOST_MAPS, "an almanac may have {MOST_MAPS} maps");
    let (mut maps, mut category) = (Vec::new(), "seed");
    for (from, _, to, _, map) in named {
        if from != category {
            return Err(
                Error::new(format!("expected a map from `{category}`")).at_fragment(input, from)
            );
        }
        maps.push(map);
        category = to;
    }
    ensure!(category == "location", "the maps end at `{category}`, not at `location`");
    Ok(Almanac { seeds, maps })
}

/// The lowest location of any seed.
#[aoc(day5, part1)]
pub fn part1(almanac: &Almanac) -> Result<i64> {
    almanac.lowest_location(almanac.seeds.iter().map(|&seed| seed..=seed))
}

/// The lowest location when the seeds are pairs of a start and a length.
#[aoc(day5, part2)]
pub fn part2(almanac: &Almanac) -> Result<i64> {
    ensure!(almanac.seeds.len().is_multiple_of(2), "the last range of seeds has no length");
    let pairs = almanac.seeds.iter().tuples().filter(|&(_, &length)| length > 0);
    almanac.lowest_location(pairs.map(|(&start, &length)| start..=start + length - 1))
}

day!(
    2023, 5, "If You Give A Seed A Fertilizer",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
