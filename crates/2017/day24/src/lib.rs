//! # [Electromagnetic Moat](https://adventofcode.com/2017/day/24)
//!
//! Components join end to end where their ports match, like dominoes, starting from a port of 0.
//! Find the strength of the strongest bridge, and of the strongest of the longest.
//!
//! **Try every bridge, but merge the components that can only be used together, and never go on
//! twice from the same set.** Going further never hurts, so a bridge that reaches a port with one
//! other way on takes it, and picks up any component with two such ports on the way.
//!
//! Techniques: depth-first search, bit sets, graphs.
//!
//! Limits: at most 128 components, with ports that fit 32 bits, and 4 million partial bridges.
//! Samples do not scale.

mod sample;
mod search;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Add;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const MOST_COMPONENTS: usize = u128::BITS as usize;
const MOST_BRIDGES: usize = 4_000_000;
/// The number of the port with no pins.
const START: usize = 0;

/// Ordered by length first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    length: u32,
    strength: u64,
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { length: self.length + other.length, strength: self.strength + other.strength }
    }
}

/// One or more components that are joined already.
#[derive(Clone, Copy)]
struct Span {
    ports: [usize; 2],
    size: Size,
}

impl Span {
    fn far_end(self, near: usize) -> usize {
        self.ports[0] ^ self.ports[1] ^ near
    }
}

/// The components, with their kinds of port numbered.
pub struct Pile {
    components: Vec<Span>,
    ports: usize,
    best: OnceCell<Result<Best>>,
}

#[derive(Clone, Copy, Default)]
struct Best {
    strength: u64,
    longest: Size,
}

impl Pile {
    fn best(&self) -> Result<Best> {
        self.best.get_or_init(|| search::best(&self.components, self.ports)).clone()
    }
}

/// Reads each component's two ports.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Pile> {
    let mut ports = Names::new();
    ports.intern(0);
    let component =
        separated_pair(number::<u32>, literal("/"), number::<u32>).map(|(one, other)| Span {
            ports: [ports.intern(one), ports.intern(other)],
            size: Size { length: 1, strength: u64::from(one) + u64::from(other) },
        });
    let components = parse_all(lines(component), input)?;
    ensure!(components.len() <= MOST_COMPONENTS, "there are over {MOST_COMPONENTS} components");
    Ok(Pile { components, ports: ports.len(), best: OnceCell::new() })
}

/// The strength of the strongest bridge.
#[aoc(day24, part1)]
pub fn part1(pile: &Pile) -> Result<u64> {
    Ok(pile.best()?.strength)
}

/// The strength of the strongest of the longest bridges.
#[aoc(day24, part2)]
pub fn part2(pile: &Pile) -> Result<u64> {
    Ok(pile.best()?.longest.strength)
}

day!(2017, 24, "Electromagnetic Moat");
