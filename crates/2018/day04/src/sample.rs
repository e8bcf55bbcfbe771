//! Nights of up to three naps, drawn again until nothing ties. Some guards never sleep.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1, part2, time};

const MONTHS: [usize; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/// The length of `[1518-01-01`, and of the whole time with its brackets.
const DATE: usize = 11;
const STAMP: usize = 18;

fn date(night: usize) -> String {
    let (mut month, mut day) = (0, night % 365);
    while day >= MONTHS[month] {
        day -= MONTHS[month];
        month += 1;
    }
    format!("{}-{:02}-{:02}", 1518 + night / 365, month + 1, day + 1)
}

/// The first of the `guards` stays awake, and the others take naps within `minutes`.
fn log(
    rng: &mut Rng,
    guards: &[u32],
    nights: Range<usize>,
    minutes: Range<u8>,
    most_naps: usize,
) -> String {
    loop {
        let mut log = Vec::new();
        for night in nights.clone() {
            let (guard, is_early) = (guards[rng.usize(..guards.len())], rng.bool());
            let (day, start) =
                if is_early { (night - 1, rng.u8(46..60)) } else { (night, rng.u8(..4)) };
            let hour = if is_early { 23 } else { 0 };
            log.push(format!("[{} {hour:02}:{start:02}] Guard #{guard} begins shift", date(day)));
            let naps = if guard == guards[0] { 0 } else { rng.usize(1..=most_naps) };
            let on_duty =
                minutes.clone().filter(|&minute| is_early || minute > start).collect_vec();
            let changes = rng.choose_multiple(on_duty, 2 * naps).into_iter().sorted();
            for (minute, event) in changes.zip(["falls asleep", "wakes up"].iter().cycle()) {
                log.push(format!("[{} 00:{minute:02}] {event}", date(night)));
            }
        }
        rng.shuffle(&mut log);
        let log = log.join("\n");
        if parse(&log).is_ok_and(|naps| part1(&naps).and(part2(&naps)).is_ok()) {
            return log;
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let guards = rng.choose_multiple(10..3600, 22);
    log(rng, &guards, 40..40 + 280 * scale, 0..60, 3)
}

/// A few nights around the end of a month.
pub fn small(rng: &mut Rng) -> String {
    let (guards, end) = (rng.choose_multiple(11..100, 3), rng.usize(91..=93));
    log(rng, &guards, 89..end, 10..16, 1)
}

/// Whether times have their full width and all differ, and each night has its own shift.
pub fn is_realistic(input: &str) -> bool {
    let has_stamp = |line: &str| line.is_ascii() && line.find(']') == Some(STAMP - 1);
    let log = input.trim_end().lines().sorted().collect_vec();
    let is_next = |[before, line]: &[&str; 2]| {
        let gap = time(line).and_then(|(_, now)| Ok(now.abs_diff(time(before)?.1)));
        let is_new_month = before.contains(" 23:") && line[..DATE].ends_with("-01");
        gap.is_ok_and(|gap| {
            if line.contains('#') { gap > 120 } else { gap > 0 && (gap < 120 || is_new_month) }
        })
    };
    log.iter().all(|line| has_stamp(line)) && log.array_windows().all(is_next)
}
