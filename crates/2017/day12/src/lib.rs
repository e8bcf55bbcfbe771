//! # [Digital Plumber](https://adventofcode.com/2017/day/12)
//!
//! Pipes join programs into groups. Count the programs in the group of program 0, and the groups.
//!
//! **Each pipe merges two groups, which is just what union-find keeps track of.**
//!
//! Techniques: union-find, depth-first search, graphs.
//!
//! Limits: IDs fit 32 bits, in any order. Every program has one line.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::iter::repeat_n;

use advent_algo::{Names, UnionFind};
use advent_puzzle::prelude::*;
use nom::combinator::consumed;
use nom::sequence::separated_pair;

/// The programs, numbered by their lines, and the pipes between them.
pub struct Village {
    ids: Names<u32>,
    pipes: Vec<(usize, usize)>,
    groups: OnceCell<UnionFind>,
}

impl Village {
    fn groups(&self) -> &UnionFind {
        self.groups.get_or_init(|| {
            let mut groups = UnionFind::new(self.ids.len());
            for &(one, other) in &self.pipes {
                groups.union(one, other);
            }
            groups
        })
    }
}

/// Reads a line for each program, with those that it has pipes to.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Village> {
    let mut far_ends = Vec::new();
    let far_end = consumed(number::<u32>).map(|end| far_ends.push(end));
    let line =
        separated_pair(number, literal(" <-> "), separated(", ", far_end).map(|ends| ends.len()));
    let programs = parse_all(lines(line), input)?;
    let mut ids = Names::with_capacity(programs.len());
    for (index, &(id, _)) in programs.iter().enumerate() {
        if ids.intern(id) != index {
            return Err(Error::new(format!("program {id} has a line already")).at(index + 1, 1));
        }
    }
    let near_ends =
        programs.iter().enumerate().flat_map(|(index, &(_, pipes))| repeat_n(index, pipes));
    let mut pipes = Vec::with_capacity(far_ends.len());
    for (near, (text, id)) in near_ends.zip(far_ends) {
        let missing = || Error::new(format!("program {id} has no line")).at_fragment(input, text);
        pipes.push((near, ids.get(&id).ok_or_else(missing)?));
    }
    Ok(Village { ids, pipes, groups: OnceCell::new() })
}

/// The size of the group of program 0.
#[aoc(day12, part1)]
pub fn part1(village: &Village) -> Result<usize> {
    let zero = village.ids.get(&0).ok_or("there is no program 0")?;
    Ok(village.groups().clone().size(zero))
}

/// The number of groups.
#[aoc(day12, part2)]
pub fn part2(village: &Village) -> usize {
    village.groups().sets()
}

day!(
    2017, 12, "Digital Plumber",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
