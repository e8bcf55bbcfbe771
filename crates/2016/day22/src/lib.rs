//! # [Grid Computing](https://adventofcode.com/2016/day/22)
//!
//! Each node of a grid has a disk, partly used. For how many pairs would one's data fit on the
//! other? And how few moves between neighbours bring the top right node's data to the top left?
//!
//! **When data can move only into the one empty node, the grid is a sliding puzzle, and its state
//! is where that hole and the wanted data are.** The sizes are checked to make it so, and nodes too
//! full to move are walls, wherever they stand.
//!
//! Techniques: A* search, breadth-first search, brute force, sorting, binary search.
//!
//! Limits: sizes fit 32 bits. Part 2 needs a whole rectangle with one empty node, in which every
//! load fits all the nodes that are not walls or none of them, and no two loads fit one node. Its
//! search sees at most 4 million states.

mod sample;
mod sliding;
#[cfg(test)]
mod tests;

use advent_grid::Point;
use advent_puzzle::prelude::*;
use nom::character::complete::{not_line_ending, space1};
use nom::combinator::opt;
use nom::sequence::{delimited, preceded};

/// One line of the listing.
pub struct Node {
    place: Point,
    used: u32,
    free: u32,
}

impl Node {
    fn size(&self) -> u32 {
        self.used + self.free
    }
}

fn node(input: &str) -> Parsed<'_, Node> {
    let coordinate = |words| preceded(literal(words), number::<u32>).map(i64::from);
    let amount = |unit| delimited(context("a space", space1), number::<u32>, literal(unit));
    let place = (coordinate("/dev/grid/node-x"), coordinate("-y"));
    let (rest, ((x, y), size, used, free, _)) =
        (place, amount("T"), amount("T"), amount("T"), amount("%")).parse(input)?;
    if used.checked_add(free) != Some(size) {
        return Err(reject(input, format!("{used}T used and {free}T free do not make {size}T")));
    }
    Ok((rest, Node { place: Point::new(x, y), used, free }))
}

/// Reads the listing, with or without the command and the headings above it.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Vec<Node>> {
    let heading = |start| opt((literal(start), not_line_ending, newline));
    parse_all(preceded((heading("root@"), heading("Filesystem")), lines(node)), input)
}

/// The pairs of different nodes in which the first has data that would fit on the second.
#[aoc(day22, part1)]
pub fn part1(nodes: &[Node]) -> u64 {
    let mut spaces: Vec<_> = nodes.iter().map(|node| node.free).collect();
    spaces.sort_unstable();
    let homes = |node: &Node| {
        let roomy = spaces.len() - spaces.partition_point(|&free| free < node.used);
        roomy as u64 - u64::from(node.free >= node.used)
    };
    nodes.iter().filter(|node| node.used > 0).map(homes).sum()
}

/// The fewest moves that bring the data to the corner.
#[aoc(day22, part2)]
pub fn part2(nodes: &[Node]) -> Result<u64> {
    sliding::Board::new(nodes)?.fewest_moves()
}

day!(
    2016, 22, "Grid Computing",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
