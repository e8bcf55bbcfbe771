//! # [Memory Maneuver](https://adventofcode.com/2018/day/8)
//!
//! A list of numbers is a tree: each node has two counts, its children and its metadata. Add up all
//! metadata, and find the root's value, for which a parent's metadata picks among its children.
//!
//! **A node is its header, its children and its metadata, so the parser calls itself.** It lists
//! each node after its children, whose values are then on top of a stack when it needs them.
//!
//! Techniques: parsing, recursion, stacks.
//!
//! Limits: numbers fit 32 bits and values 128, and nodes nest up to 1,000 deep.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const DEEPEST: usize = 1000;

/// The nodes, each after its children, and their metadata in the same order.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    metadata: Vec<u32>,
}

/// How many of each a node has.
struct Node {
    children: u32,
    entries: u32,
}

fn node<'a>(input: &'a str, depth: usize, tree: &mut Tree) -> Parsed<'a, ()> {
    if depth > DEEPEST {
        return Err(reject(input, format!("nodes nest more than {DEEPEST} deep")));
    }
    let (mut rest, (children, entries)) =
        separated_pair(number, literal(" "), number).parse(input)?;
    for _ in 0..children {
        (rest, _) = literal(" ").parse(rest)?;
        (rest, ()) = node(rest, depth + 1, tree)?;
    }
    for _ in 0..entries {
        let (digits, _) = literal(" ").parse(rest)?;
        let (after, entry) = number(digits)?;
        tree.metadata.push(entry);
        rest = after;
    }
    tree.nodes.push(Node { children, entries });
    Ok((rest, ()))
}

fn sum(entries: &[u32]) -> u64 {
    entries.iter().copied().map(u64::from).sum()
}

/// Reads the tree from one line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Tree> {
    let mut tree = Tree::default();
    parse_all(|input| node(input, 1, &mut tree), input)?;
    Ok(tree)
}

/// The sum of all metadata.
#[aoc(day8, part1)]
pub fn part1(tree: &Tree) -> u64 {
    sum(&tree.metadata)
}

/// The value of the root.
#[aoc(day8, part2)]
pub fn part2(tree: &Tree) -> Result<u128> {
    // A value that is too large is `None`, and matters only if it is picked.
    let (mut values, mut metadata) = (Vec::<Option<u128>>::new(), &tree.metadata[..]);
    for node in &tree.nodes {
        let entries;
        (entries, metadata) = metadata.split_at(node.entries as usize);
        let first = values.len() - node.children as usize;
        let value = match &values[first..] {
            [] => Some(sum(entries).into()),
            children => entries
                .iter()
                .filter_map(|&entry| children.get((entry as usize).checked_sub(1)?))
                .try_fold(0_u128, |total, &value| total.checked_add(value?)),
        };
        values.truncate(first);
        values.push(value);
    }
    Ok(values[0].ok_or("the root's value does not fit 128 bits")?)
}

day!(
    2018, 8, "Memory Maneuver",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
