//! # [Repose Record](https://adventofcode.com/2018/day/4)
//!
//! A shuffled log tells when guards begin shifts, fall asleep and wake in the midnight hour. Pick
//! the guard who sleeps most in all, or most on one minute, and that guard's sleepiest minute.
//!
//! **In order of time, the log gives each guard a tally of sixty minutes.** The two strategies
//! differ only in whether they add the tally up or take its peak.
//!
//! Techniques: sorting, counting by kind.
//!
//! Limits: every nap ends within its hour. A tie for the guard or the minute is an error.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::sequence::{delimited, preceded};
use rustc_hash::FxHashMap;

/// How often a guard was asleep on each minute.
type Tally = [u32; 60];

/// The minutes past midnight for which a guard slept.
pub struct Nap {
    guard: u32,
    minutes: Range<usize>,
}

#[derive(Clone, Copy)]
enum Event {
    Begins(u32),
    Sleeps,
    Wakes,
}

/// Minutes since the year 0, as if every month had 32 days.
fn time(input: &str) -> Parsed<'_, u64> {
    let field = |before, range| preceded(literal(before), number_in::<u64>(range));
    let date = (field("[", 0..=9999), field("-", 1..=12), field("-", 1..=31))
        .map(|(year, month, day)| (year * 12 + month) * 32 + day);
    (date, field(" ", 0..=23), field(":", 0..=59), literal("] "))
        .map(|(day, hour, minute, _)| (day * 24 + hour) * 60 + minute)
        .parse(input)
}

fn event(input: &str) -> Parsed<'_, Event> {
    let events = alt((
        literal("falls asleep").map(|_| Event::Sleeps),
        literal("wakes up").map(|_| Event::Wakes),
        delimited(literal("Guard #"), number, literal(" begins shift")).map(Event::Begins),
    ));
    context("`falls asleep`, `wakes up` or the start of a shift", events).parse(input)
}

/// Reads the log as a list of naps, and checks that its story holds together.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Nap>> {
    let mut log: Vec<_> = parse_all(lines((time, event)), input)?.into_iter().zip(1..).collect();
    // A shift may begin on the minute on which its guard falls asleep.
    log.sort_unstable_by_key(|&((time, event), _)| {
        2 * time + u64::from(matches!(event, Event::Sleeps))
    });
    let (mut naps, mut on_duty) = (Vec::new(), None);
    let mut log = log.into_iter();
    while let Some(((time, event), line)) = log.next() {
        let fault = |cause| Err(Error::new(cause).at(line, 1));
        match (event, on_duty) {
            (Event::Begins(guard), _) => on_duty = Some(guard),
            (_, None) => return fault("no guard is on duty yet"),
            (Event::Wakes, _) => return fault("the guard is already awake"),
            _ if time / 60 % 24 != 0 => return fault("guards sleep only in the midnight hour"),
            (Event::Sleeps, Some(guard)) => match log.next() {
                Some(((end, Event::Wakes), _)) if end / 60 == time / 60 => {
                    naps.push(Nap { guard, minutes: (time % 60) as usize..(end % 60) as usize });
                }
                _ => return fault("the guard does not wake from this nap within the hour"),
            },
        }
    }
    Ok(naps)
}

/// The sleepiest guard by some measure, times that guard's sleepiest minute.
fn choose(naps: &[Nap], sleepiness: fn(&Tally) -> u32) -> Result<u64> {
    let mut tallies = FxHashMap::default();
    for Nap { guard, minutes } in naps {
        let tally = tallies.entry(*guard).or_insert([0; 60]);
        minutes.clone().for_each(|minute| tally[minute] += 1);
    }
    let sleepiest = tallies.iter().max_set_by_key(|(_, tally)| sleepiness(tally));
    ensure!(!sleepiest.is_empty(), "no guard ever sleeps");
    let [(&guard, tally)] = sleepiest[..] else { bail!("several guards tie for the sleepiest") };
    match (0..60).max_set_by_key(|&minute| tally[minute])[..] {
        [minute] => Ok(u64::from(guard) * minute as u64),
        _ => bail!("several minutes tie for the sleepiest of guard {guard}"),
    }
}

/// The guard who sleeps longest, times that guard's sleepiest minute.
#[aoc(day4, part1)]
pub fn part1(naps: &[Nap]) -> Result<u64> {
    choose(naps, |tally| tally.iter().sum())
}

/// The guard who sleeps most often on one minute, times that minute.
#[aoc(day4, part2)]
pub fn part2(naps: &[Nap]) -> Result<u64> {
    choose(naps, |tally| tally.iter().copied().fold(0, u32::max))
}

day!(
    2018, 4, "Repose Record",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
