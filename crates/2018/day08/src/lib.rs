//! # [Memory Maneuver](https://adventofcode.com/2018/day/8)
//!
//! A list of numbers is a tree: each node has two counts, its children and its metadata. Add up all
//! metadata, and find the root's value, for which a parent's metadata picks among its children.
//!
//! **A node is its header, its children and its metadata, so the parser calls itself.**
//!
//! Techniques: parsing, recursion.
//!
//! Limits: numbers fit 32 bits and values 128, and nodes nest up to 1,000 deep.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::{preceded, separated_pair};

const DEEPEST: usize = 1000;

/// A node, with all that is below it.
pub struct Node {
    children: Vec<Node>,
    metadata: Vec<u32>,
}

impl Node {
    /// `None` if it is too large.
    fn value(&self) -> Option<u128> {
        if self.children.is_empty() {
            return Some(part1(self).into());
        }
        let values: Vec<_> = self.children.iter().map(Self::value).collect();
        let picked = self.metadata.iter().filter_map(|&n| values.get((n as usize).checked_sub(1)?));
        picked.into_iter().try_fold(0_u128, |sum, &value| sum.checked_add(value?))
    }
}

fn node(input: &str, depth: usize) -> Parsed<'_, Node> {
    if depth > DEEPEST {
        return Err(reject(input, format!("nodes nest more than {DEEPEST} deep")));
    }
    let (mut rest, (children, entries)) =
        separated_pair(number::<u32>, literal(" "), number::<u32>).parse(input)?;
    // Counts are not trusted with memory.
    let metadata = Vec::with_capacity(entries.min(16) as usize);
    let mut parent = Node { children: Vec::new(), metadata };
    for _ in 0..children {
        let child = preceded(literal(" "), |input| node(input, depth + 1));
        (rest, ()) = child.map(|child| parent.children.push(child)).parse(rest)?;
    }
    for _ in 0..entries {
        let entry = preceded(literal(" "), number);
        (rest, ()) = entry.map(|entry| parent.metadata.push(entry)).parse(rest)?;
    }
    Ok((rest, parent))
}

/// Reads the tree from one line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Node> {
    parse_all(|input| node(input, 1), input)
}

/// The sum of all metadata.
#[aoc(day8, part1)]
pub fn part1(root: &Node) -> u64 {
    root.metadata.iter().map(|&entry| u64::from(entry)).chain(root.children.iter().map(part1)).sum()
}

/// The value of the root.
#[aoc(day8, part2)]
pub fn part2(root: &Node) -> Result<u128> {
    Ok(root.value().ok_or("the root's value does not fit 128 bits")?)
}

day!(2018, 8, "Memory Maneuver");
