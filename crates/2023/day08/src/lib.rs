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
//! Limits: a part takes up to 5 million steps, six ghosts at a time, to find its cycles, and compares
//! a million pairs of arrivals for each ghost. The common period fits 64 bits.

mod arrivals;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use arrivals::Arrivals;
use nom::multi::many1;
use rustc_hash::FxHashMap;

const MOST_STEPS: u64 = 5_000_000;
/// A step mostly waits for memory, so this many ghosts take one in the time of one.
const ABREAST: usize = 6;

type Ghosts<T> = [T; ABREAST];

/// The turns, with 0 for left, and where each turn leads from each node.
pub struct Network {
    turns: Vec<usize>,
    names: Names,
    next: [Vec<usize>; 2],
}

impl Network {
    /// Where all the turns take each ghost, and whether it leaves a goal on the way.
    fn round(&self, mut nodes: Ghosts<usize>, is_goal: &[bool]) -> (Ghosts<usize>, Ghosts<bool>) {
        let mut meets_goal = [false; ABREAST];
        for &turn in &self.turns {
            let next = &self.next[turn][..is_goal.len()];
            for (node, meets_goal) in nodes.iter_mut().zip(&mut meets_goal) {
                *meets_goal |= is_goal[*node];
                *node = next[*node];
            }
        }
        (nodes, meets_goal)
    }

    /// Walks until each ghost begins the turns from a node where it has begun them before.
    fn walk(&self, starts: &[usize], is_goal: &[bool], budget: &mut u64) -> Result<Vec<Arrivals>> {
        let mut nodes: Ghosts<_> = std::array::from_fn(|ghost| starts[ghost % starts.len()]);
        let (mut times, mut walks) = (vec![Vec::new(); ABREAST], vec![None; starts.len()]);
        let (mut begun_at, mut time) = (FxHashMap::default(), 0);
        loop {
            for (ghost, walk) in walks.iter_mut().enumerate().filter(|(_, walk)| walk.is_none()) {
                if let Some(lead_in) = begun_at.insert((ghost, nodes[ghost]), time) {
                    let times = std::mem::take(&mut times[ghost]);
                    *walk = Some(Arrivals { times, lead_in, period: time - lead_in });
                }
            }
            if walks.iter().all(Option::is_some) {
                return Ok(walks.into_iter().flatten().collect());
            }
            ensure!(*budget > 0, "the walks do not repeat within {MOST_STEPS} steps");
            *budget = budget.saturating_sub(self.turns.len() as u64);
            let (ends, meets_goal) = self.round(nodes, is_goal);
            for ghost in (0..starts.len()).filter(|&ghost| meets_goal[ghost]) {
                let (times, mut node) = (&mut times[ghost], nodes[ghost]);
                for (&turn, time) in self.turns.iter().zip(time..) {
                    times.extend(is_goal[node].then_some(time));
                    node = self.next[turn][node];
                }
            }
            (nodes, time) = (ends, time + self.turns.len() as u64);
        }
    }

    fn steps(&self, is_start: fn(&str) -> bool, is_goal: fn(&str) -> bool) -> Result<Option<u64>> {
        let goals: Vec<_> = self.names.iter().map(|name| is_goal(name)).collect();
        let starts: Vec<_> =
            (0..self.names.len()).filter(|&node| is_start(self.names.name(node))).collect();
        let (mut walks, mut budget) = (Vec::new(), MOST_STEPS);
        for starts in starts.chunks(ABREAST) {
            walks.extend(self.walk(starts, &goals, &mut budget)?);
        }
        arrivals::first_together(&walks)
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
    let forks = nodes.iter().map(|&(_, _, left, _, right, _)| Ok((find(left)?, find(right)?)));
    let (left, right) = forks.collect::<Result<_>>()?;
    Ok(Network { turns, next: [left, right], names: names.into_owned() })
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
