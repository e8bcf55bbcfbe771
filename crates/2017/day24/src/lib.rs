//! # [Electromagnetic Moat](https://adventofcode.com/2017/day/24)
//!
//! Components join end to end where their ports match, like dominoes, starting from a port of 0.
//! Find the strength of the strongest bridge, and of the strongest of the longest.
//!
//! **Build every bridge: add each unused component that fits, go on from its other port, and take
//! it off again.**
//!
//! Techniques: backtracking, depth-first search, bit sets, graphs.
//!
//! Limits: at most 128 components, with ports that fit 32 bits. The tuned solver tries at most 4
//! million partial bridges, and the plain one 50 million. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const MOST_COMPONENTS: usize = u128::BITS as usize;
const MOST_PLAIN_BRIDGES: u64 = 50_000_000;

/// The pins of its two ports.
#[derive(Clone, Copy)]
struct Component([u32; 2]);

impl Component {
    fn strength(self) -> u64 {
        u64::from(self.0[0]) + u64::from(self.0[1])
    }

    /// The port that is left free when this is joined to `port`, if it fits.
    fn other_port(self, port: u32) -> Option<u32> {
        match self.0 {
            [near, far] | [far, near] if near == port => Some(far),
            _ => None,
        }
    }
}

/// The size of a bridge, ordered by length first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    length: u32,
    strength: u64,
}

/// The records among the bridges so far.
#[derive(Clone, Copy, Default)]
struct Best {
    strength: u64,
    longest: Size,
}

impl Best {
    fn consider(&mut self, size: Size) {
        self.strength = self.strength.max(size.strength);
        self.longest = self.longest.max(size);
    }
}

/// The components to build with.
pub struct Pile {
    components: Vec<Component>,
    /// The tuned parts share one search.
    best: OnceCell<Result<Best>>,
}

impl Pile {
    fn build_every_bridge(&self) -> Result<Best> {
        let mut builder = Builder {
            components: &self.components,
            is_used: vec![false; self.components.len()],
            best: Best::default(),
            bridges: Budget::new(MOST_PLAIN_BRIDGES).counting("bridges"),
        };
        builder.extend(0, Size::default())?;
        Ok(builder.best)
    }

    fn tuned_best(&self) -> Result<Best> {
        self.best.get_or_init(|| fast::best(&self.components)).clone()
    }
}

struct Builder<'a> {
    components: &'a [Component],
    is_used: Vec<bool>,
    best: Best,
    bridges: Budget,
}

impl Builder<'_> {
    /// Considers the bridge so far, which ends in `port`, and every bridge that begins with it.
    fn extend(&mut self, port: u32, size: Size) -> Result<()> {
        self.bridges.spend(1)?;
        self.best.consider(size);
        for (index, component) in self.components.iter().enumerate() {
            if let Some(next) = component.other_port(port)
                && !self.is_used[index]
            {
                let strength = size.strength + component.strength();
                self.is_used[index] = true;
                self.extend(next, Size { length: size.length + 1, strength })?;
                self.is_used[index] = false;
            }
        }
        Ok(())
    }
}

/// Reads each component's two ports.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Pile> {
    let ports = separated_pair(number, literal("/"), number);
    let components = parse_all(lines(ports.map(|(one, other)| Component([one, other]))), input)?;
    ensure!(components.len() <= MOST_COMPONENTS, "there are over {MOST_COMPONENTS} components");
    Ok(Pile { components, best: OnceCell::new() })
}

/// The strength of the strongest bridge.
#[aoc(day24, part1, plain)]
pub fn part1_plain(pile: &Pile) -> Result<u64> {
    Ok(pile.build_every_bridge()?.strength)
}

/// The strength of the strongest of the longest bridges.
#[aoc(day24, part2, plain)]
pub fn part2_plain(pile: &Pile) -> Result<u64> {
    Ok(pile.build_every_bridge()?.longest.strength)
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(pile: &Pile) -> Result<u64> {
    Ok(pile.tuned_best()?.strength)
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(pile: &Pile) -> Result<u64> {
    Ok(pile.tuned_best()?.longest.strength)
}

day!(
    2017, 24, "Electromagnetic Moat",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
