//! # [Haunted Wasteland](https://adventofcode.com/2023/day/8)
//!
//! Follow a repeating list of left and right turns through a network. Part 1 walks from `AAA` to
//! `ZZZ`. In part 2 a ghost starts on every node that ends in `A`, until all are at once on nodes
//! that end in `Z`.
//!
//! **Each walk ends in a cycle, and the Chinese remainder theorem lines up the cycles' arrivals.**
//! The cycles are measured and not assumed, so a walk may have a lead-in and any number of
//! arrivals.
//!
//! Techniques: cycle detection, Chinese remainder theorem.
//!
//! Limits: a part takes up to 20 million steps to find its cycles, and compares a million pairs of
//! arrivals for each ghost. The common period fits 64 bits.

mod arrivals;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use arrivals::Arrivals;
use nom::multi::many1;

const MOST_STEPS: u64 = 20_000_000;

/// The turns, with 0 for left, and where each node leads.
pub struct Network {
    turns: Vec<usize>,
    names: Names,
    forks: Vec<[usize; 2]>,
}

impl Network {
    /// Walks until the turns start again from a node where they have started before.
    fn walk(&self, mut node: usize, is_goal: &[bool], budget: &mut u64) -> Result<Arrivals> {
        let (mut started_at, mut times, mut time) = (vec![None; self.forks.len()], Vec::new(), 0);
        loop {
            if let Some(lead_in) = started_at[node].replace(time) {
                *budget = budget.saturating_sub(time + self.forks.len() as u64);
                return Ok(Arrivals { times, lead_in, period: time - lead_in });
            }
            ensure!(time < *budget, "the walks do not repeat within {MOST_STEPS} steps");
            for &turn in &self.turns {
                if is_goal[node] {
                    times.push(time);
                }
                (node, time) = (self.forks[node][turn], time + 1);
            }
        }
    }

    fn steps(&self, is_start: fn(&str) -> bool, is_goal: fn(&str) -> bool) -> Result<Option<u64>> {
        let goals: Vec<_> = self.names.iter().map(|name| is_goal(name)).collect();
        let starts = (0..self.forks.len()).filter(|&node| is_start(self.names.name(node)));
        let mut budget = MOST_STEPS;
        let walks = starts.map(|start| self.walk(start, &goals, &mut budget));
        arrivals::first_together(&walks.collect::<Result<Vec<_>>>()?)
    }
}

/// Reads the turns, and then one node a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Network> {
    let turn = one_byte("`L` or `R`", |byte| b"LR".iter().position(|&turn| turn == byte));
    let name = || run_of("a node's name", |byte| byte.is_ascii_alphanumeric());
    let node = (name(), literal(" = ("), name(), literal(", "), name(), literal(")"));
    let (turns, (), nodes) = parse_all((many1(turn), blank_line, lines(node)), input)?;
    let fault = |name, problem| Error::new(format!("`{name}` {problem}")).at_fragment(input, name);
    let mut names = Names::with_capacity(nodes.len());
    if let Some((_, node)) =
        nodes.iter().enumerate().find(|(index, node)| names.intern(node.0) != *index)
    {
        return Err(fault(node.0, "is described twice"));
    }
    let find = |name| names.get(&name).ok_or_else(|| fault(name, "is not described"));
    let forks = nodes.iter().map(|&(_, _, left, _, right, _)| Ok([find(left)?, find(right)?]));
    Ok(Network { turns, forks: forks.collect::<Result<_>>()?, names: names.into_owned() })
}

/// The steps from `AAA` to `ZZZ`.
#[aoc(day8, part1)]
pub fn part1(network: &Network) -> Result<u64> {
    ensure!(network.names.get("AAA").is_some(), "there is no node `AAA`");
    let steps = network.steps(|name| name == "AAA", |name| name == "ZZZ")?;
    Ok(steps.ok_or("the walk never reaches `ZZZ`")?)
}

/// The steps until every ghost is on a node that ends in `Z`.
#[aoc(day8, part2)]
pub fn part2(network: &Network) -> Result<u64> {
    ensure!(network.names.iter().any(|name| name.ends_with('A')), "no node ends in `A`");
    let steps = network.steps(|name| name.ends_with('A'), |name| name.ends_with('Z'))?;
    Ok(steps.ok_or("the ghosts are never all on nodes that end in `Z`")?)
}

day!(2023, 8, "Haunted Wasteland");
