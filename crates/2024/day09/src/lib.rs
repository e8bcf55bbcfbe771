//! # [Disk Fragmenter](https://adventofcode.com/2024/day/9)
//!
//! Digits give the lengths of a disk's files and gaps in turn. Compact it from the right, a block
//! at a time and then a file at a time, and work out its checksum.
//!
//! **Gaps only shrink, so the first one that fits a file of each length only ever moves right.**
//! Nine cursors then replace all searching. The room that a file frees lies beyond every file still
//! to move, so it can be forgotten.
//!
//! Techniques: greedy choice, simulation.
//!
//! Limits: up to 10,000,000 digits. The gaps on both sides of an empty file are one gap.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_DIGITS: usize = 10_000_000;
const LONGEST_FILE: usize = 9;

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
    /// Splits off its first blocks.
    fn take(&mut self, length: u32) -> Self {
        let start = self.start;
        *self = Self { start: start + length, length: self.length - length };
        Self { start, length }
    }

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
#[aoc(day9, part1)]
pub fn part1(disk: &Disk) -> u128 {
    let (mut gaps, mut checksum) = (disk.gaps.iter().copied(), 0);
    let mut first_gap = gaps.next();
    for (number, mut file) in disk.files.iter().copied().enumerate().rev() {
        while let Some(gap) =
            first_gap.as_mut().filter(|gap| gap.start < file.start && file.length > 0)
        {
            let moved = gap.length.min(file.length);
            checksum += gap.take(moved).checksum(number);
            file.length -= moved;
            if gap.length == 0 {
                first_gap = gaps.next();
            }
        }
        checksum += file.checksum(number);
    }
    checksum
}

/// The checksum after moving whole files.
#[aoc(day9, part2)]
pub fn part2(disk: &Disk) -> u128 {
    let (mut gaps, mut checksum) = (disk.gaps.clone(), 0);
    let mut first_fits = [0; LONGEST_FILE + 1];
    for (number, file) in disk.files.iter().enumerate().rev() {
        let first = &mut first_fits[file.length as usize];
        while gaps.get(*first).is_some_and(|gap| gap.length < file.length && gap.start < file.start)
        {
            *first += 1;
        }
        let gap = gaps.get_mut(*first).filter(|gap| gap.start < file.start);
        checksum += gap.map_or(*file, |gap| gap.take(file.length)).checksum(number);
    }
    checksum
}

day!(2024, 9, "Disk Fragmenter");
