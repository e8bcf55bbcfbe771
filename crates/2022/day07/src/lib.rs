//! # [No Space Left On Device](https://adventofcode.com/2022/day/7)
//!
//! A terminal's log shows `cd` and `ls` exploring a disk. Add up the small directories, and then
//! find the smallest whose removal makes room for an update.
//!
//! **A directory is met after its parent, so one pass from the last to the first adds each size to
//! the parent's.** Entries are known by directory and name, so the log may wander and list a place
//! twice.
//!
//! Techniques: hashing, parsing.
//!
//! Limits: a file's size fits 40 bits. The log starts at the root, where `cd ..` stays put. A
//! directory that is never listed counts as empty. Part 2 needs a disk that holds its files and is
//! short of room.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::{preceded, separated_pair};
use rustc_hash::FxHashMap;

const SMALL: u64 = 100_000;
const CAPACITY: u64 = 70_000_000;
const UPDATE: u64 = 30_000_000;
const LARGEST_FILE: u64 = (1 << 40) - 1;
const ROOT: usize = 0;

/// The directories, each after its parent.
pub struct Disk(Vec<Directory>);

struct Directory {
    parent: usize,
    /// The total size of the files directly in it.
    files: u64,
}

enum Line<'a> {
    Change(&'a str),
    List,
    Directory(&'a str),
    File(u64, &'a str),
}

#[derive(Clone, Copy)]
enum Entry {
    Directory(usize),
    File(u64),
}

fn line(input: &str) -> Parsed<'_, Line<'_>> {
    let name = || run_of("a name", |byte| byte.is_ascii_graphic());
    let file = separated_pair(number_in(0..=LARGEST_FILE), literal(" "), name());
    let kinds = (
        preceded(literal("$ cd "), name()).map(Line::Change),
        literal("$ ls").map(|_| Line::List),
        preceded(literal("dir "), name()).map(Line::Directory),
        file.map(|(size, name)| Line::File(size, name)),
    );
    context("`$ cd`, `$ ls`, `dir` or a file's size", alt(kinds)).parse(input)
}

impl Disk {
    /// Follows the log, and numbers each directory when it is first seen.
    fn explore(log: &[Line]) -> Result<Self> {
        let mut directories = vec![Directory { parent: ROOT, files: 0 }];
        let mut entries = FxHashMap::default();
        entries.reserve(log.len());
        let (mut here, mut is_listing) = (ROOT, false);
        for (line, number) in log.iter().zip(1..) {
            let fault = |message| Err(Error::new(message).at(number, 1));
            match *line {
                Line::List => is_listing = true,
                Line::Change(_) => is_listing = false,
                _ if !is_listing => return fault("this entry follows no `$ ls`"),
                _ => {}
            }
            match *line {
                Line::List => {}
                Line::Change("/") => here = ROOT,
                Line::Change("..") => here = directories[here].parent,
                Line::Change(name) | Line::Directory(name) => {
                    let entry = entries.entry((here, name)).or_insert_with(|| {
                        directories.push(Directory { parent: here, files: 0 });
                        Entry::Directory(directories.len() - 1)
                    });
                    let Entry::Directory(inner) = *entry else { return fault("this was a file") };
                    here = if is_listing { here } else { inner };
                }
                Line::File(size, name) => match entries.insert((here, name), Entry::File(size)) {
                    None => directories[here].files += size,
                    Some(Entry::File(before)) if before == size => {}
                    Some(_) => return fault("this name was listed differently before"),
                },
            }
        }
        Ok(Self(directories))
    }

    /// Each directory's size, with everything that is inside it.
    fn sizes(&self) -> Vec<u64> {
        let mut sizes: Vec<_> = self.0.iter().map(|directory| directory.files).collect();
        for (index, directory) in self.0.iter().enumerate().skip(1).rev() {
            sizes[directory.parent] += sizes[index];
        }
        sizes
    }
}

/// Reads the log into a tree of directories.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Disk> {
    Disk::explore(&parse_all(lines(line), input)?)
}

/// The total size of the small directories.
#[aoc(day7, part1)]
pub fn part1(disk: &Disk) -> u64 {
    disk.sizes().into_iter().filter(|&size| size <= SMALL).sum()
}

/// The size of the smallest directory that frees enough room.
#[aoc(day7, part2)]
pub fn part2(disk: &Disk) -> Result<u64> {
    let sizes = disk.sizes();
    let used = sizes[ROOT];
    ensure!(used <= CAPACITY, "the files take {used}, but the disk holds {CAPACITY}");
    ensure!(used + UPDATE > CAPACITY, "the disk already has room for the update");
    let lacking = used + UPDATE - CAPACITY;
    Ok(sizes.into_iter().filter(|&size| size >= lacking).fold(used, u64::min))
}

day!(
    2022, 7, "No Space Left On Device",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
