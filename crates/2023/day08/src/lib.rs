//! # [Haunted Wasteland](https://adventofcode.com/2023/day/8)
//!
//! Follow a repeating list of left and right turns through a network. Part 1 walks from `AAA` to
//! `ZZZ`. In part 2 a ghost starts on every node that ends in `A`, until all are at once on nodes
//! that end in `Z`.
//!
//! **Each ghost's walk ends in a cycle, so measure the cycles one by one and then line them up.**
//! On real inputs that comes to a least common multiple. The Chinese remainder theorem also serves
//! a walk with a lead-in, or with several arrivals.
//!
//! Techniques: cycle detection, number theory, Chinese remainder theorem, simulation.
//!
//! Limits: an answer is always found if all the walkers together need at most 30 million steps.
//! Beyond that, the ghosts' cycles must show within 30 million steps in all, each ghost may add a
//! million pairs of arrivals to compare, and the common period fits 64 bits.

mod arrivals;
mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, Names};
use advent_puzzle::prelude::*;
use arrivals::Arrivals;
use nom::multi::many1;
use rustc_hash::FxHashMap;

const MOST_STEPS: u64 = 30_000_000;

/// The turns, with 0 for left, and where each turn leads from each node.
pub struct Network<'a> {
    turns: Vec<usize>,
    names: Names<&'a str>,
    next: [Vec<usize>; 2],
}

/// Where the ghosts start, and which nodes they want to be on.
struct Ghosts<'a> {
    network: &'a Network<'a>,
    starts: Vec<usize>,
    is_goal: Vec<bool>,
}

impl Network<'_> {
    /// The node after each step, without end.
    fn route(&self, start: usize) -> impl Iterator<Item = usize> {
        self.turns.iter().cycle().scan(start, |node, &turn| {
            *node = self.next[turn][*node];
            Some(*node)
        })
    }

    fn ghosts(&self) -> Result<Ghosts<'_>> {
        let is_start = |&node: &usize| self.names.name(node).ends_with('A');
        let starts: Vec<_> = (0..self.names.len()).filter(is_start).collect();
        ensure!(!starts.is_empty(), "no node ends in `A`");
        let is_goal = self.names.iter().map(|name| name.ends_with('Z')).collect();
        Ok(Ghosts { network: self, starts, is_goal })
    }
}

impl Ghosts<'_> {
    /// Walks one ghost until it begins the turns from a node where it has begun them before.
    fn arrivals(&self, mut node: usize, budget: &mut Budget) -> Result<Arrivals> {
        let Network { turns, next, .. } = self.network;
        let (mut begun_at, mut times, mut time) = (FxHashMap::default(), Vec::new(), 0);
        loop {
            if let Some(lead_in) = begun_at.insert(node, time) {
                return Ok(Arrivals { times, lead_in, period: time - lead_in });
            }
            budget.spend(turns.len() as u64)?;
            for &turn in turns {
                if self.is_goal[node] {
                    times.push(time);
                }
                node = next[turn][node];
                time += 1;
            }
        }
    }

    /// The first time at which all are on goals, from what is known of their `walks`.
    fn meeting(&self, walks: Result<Vec<Arrivals>>) -> Result<u64> {
        match walks.and_then(|walks| arrivals::first_together(&walks)) {
            Ok(time) => Ok(time.ok_or("the ghosts are never all on nodes that end in `Z`")?),
            // Ghosts may meet early even though their cycles are too long to work with.
            Err(error) => self.walk_together().ok_or(error),
        }
    }

    fn walk_together(&self) -> Option<u64> {
        let mut routes: Vec<_> = self.starts.iter().map(|&node| self.network.route(node)).collect();
        (1..=MOST_STEPS / self.starts.len() as u64).find(|_| {
            let nodes = routes.iter_mut().filter_map(Iterator::next);
            nodes.filter(|&node| self.is_goal[node]).count() == self.starts.len()
        })
    }
}

/// Reads the turns, and then one node a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Network<'_>> {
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
    let forks = nodes.iter().map(|&(_, _, left, _, right, _)| Ok((find(left)?, find(right)?)));
    let (left, right) = forks.collect::<Result<_>>()?;
    Ok(Network { turns, next: [left, right], names })
}

/// The steps from `AAA` to `ZZZ`.
#[aoc(day8, part1)]
pub fn part1(network: &Network<'_>) -> Result<u64> {
    let start = network.names.get(&"AAA").ok_or("there is no node `AAA`")?;
    let goal = network.names.get(&"ZZZ").ok_or("there is no node `ZZZ`")?;
    // A longer walk has been on some node twice at the same turn, so it is going round in circles.
    let states = network.names.len() as u64 * network.turns.len() as u64;
    let mut route = network.route(start).take(states.min(MOST_STEPS) as usize);
    match route.position(|node| node == goal) {
        Some(index) => Ok(index as u64 + 1),
        None if states <= MOST_STEPS => Err(Error::new("the walk never reaches `ZZZ`")),
        None => Err(Error::new(format!("the walk does not reach `ZZZ` in {MOST_STEPS} steps"))),
    }
}

/// The steps until every ghost is on a node that ends in `Z`.
#[aoc(day8, part2, plain)]
pub fn part2_plain(network: &Network<'_>) -> Result<u64> {
    let (ghosts, mut budget) = (network.ghosts()?, Budget::new(MOST_STEPS));
    ghosts.meeting(ghosts.starts.iter().map(|&start| ghosts.arrivals(start, &mut budget)).collect())
}

/// Part 2, tuned.
#[aoc(day8, part2)]
pub fn part2(network: &Network<'_>) -> Result<u64> {
    let ghosts = network.ghosts()?;
    ghosts.meeting(fast::walks(&ghosts))
}

day!(
    2023, 8, "Haunted Wasteland",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
