//! # [Disk Fragmenter](https://adventofcode.com/2024/day/9)
//!
//! Digits give the lengths of a disk's files and gaps in turn. Compact it from the right, a block
//! at a time and then a file at a time, and work out its checksum.
//!
//! **Keep the files and the gaps as two lists of spans, and fill the gaps from the left.** The room
//! that a file frees lies beyond every file still to move, so it can be forgotten.
//!
//! Techniques: greedy choice, simulation.
//!
//! Limits: up to 10,000,000 digits. The gaps on both sides of an empty file are one gap. The plain
//! solver looks at up to 1,000,000,000 gaps.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_algo::Budget;
use advent_puzzle::prelude::*;

const MOST_DIGITS: usize = 10_000_000;
const MOST_LOOKS: u64 = 1_000_000_000;

/// The files, by their numbers, and the gaps between them.
pub struct Disk {
    files: Vec<Span>,
    gaps: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    length: u32,
}

impl Span {
    fn places(self) -> Range<u32> {
        self.start..self.start + self.length
    }

    /// Splits off its first blocks.
    fn take(&mut self, length: u32) -> Self {
        let start = self.start;
        *self = Self { start: start + length, length: self.length - length };
        Self { start, length }
    }

    /// The number of the file times the sum of the places.
    fn checksum(self, file: usize) -> u128 {
        let (start, length) = (u64::from(self.start), u64::from(self.length));
        (file as u64 * (length * (2 * start + length).saturating_sub(1) / 2)).into()
    }
}

/// Reads one line of digits.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Disk> {
    let digits = parse_all(run_of("a digit", |byte| byte.is_ascii_digit()), input)?;
    ensure!(digits.len() <= MOST_DIGITS, "the map may have at most {MOST_DIGITS} digits");
    let (pairs, last_file) = digits.as_bytes().as_chunks();
    let (mut files, mut gaps) =
        (Vec::with_capacity(pairs.len() + 1), Vec::<Span>::with_capacity(pairs.len()));
    let mut disk = Span { start: 0, length: u32::MAX };
    for &[file, gap] in pairs {
        files.push(disk.take((file - b'0').into()));
        let gap = disk.take((gap - b'0').into());
        match gaps.last_mut() {
            Some(before) if file == b'0' => before.length += gap.length,
            _ => gaps.push(gap),
        }
    }
    files.extend(last_file.iter().map(|file| disk.take((file - b'0').into())));
    Ok(Disk { files, gaps })
}

/// The checksum after moving single blocks.
#[aoc(day9, part1, plain)]
pub fn part1_plain(disk: &Disk) -> u128 {
    let mut free = disk.gaps.iter().flat_map(|gap| gap.places());
    let mut checksum = 0;
    for (number, file) in disk.files.iter().enumerate().rev() {
        for place in file.places().rev() {
            // A block stays where it is once the first free place is on its right.
            let place = free.next().map_or(place, |first_free| first_free.min(place));
            checksum += number as u128 * u128::from(place);
        }
    }
    checksum
}

/// The checksum after moving whole files.
#[aoc(day9, part2, plain)]
pub fn part2_plain(disk: &Disk) -> Result<u128> {
    let (mut gaps, mut checksum) = (disk.gaps.clone(), 0);
    let mut budget = Budget::new(MOST_LOOKS).counting("looks at a gap");
    for (number, mut file) in disk.files.iter().copied().enumerate().rev() {
        for gap in gaps.iter_mut().take_while(move |gap| gap.start < file.start) {
            budget.spend(1)?;
            if gap.length >= file.length {
                file = gap.take(file.length);
                break;
            }
        }
        checksum += file.checksum(number);
    }
    Ok(checksum)
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(disk: &Disk) -> u128 {
    fast::move_blocks(disk)
}

/// Part 2, tuned.
#[aoc(day9, part2)]
pub fn part2(disk: &Disk) -> u128 {
    fast::move_files(disk)
}

day!(
    2024, 9, "Disk Fragmenter",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
