//! # [Snowverload](https://adventofcode.com/2023/day/25)
//!
//! Cutting three wires splits a network of components in two. Multiply the sizes of the two groups.
//!
//! **Grow a group one component at a time: the first that has only three separate paths to the
//! group lies across the cut.** Those paths fill the cut, and what the component can still reach is
//! its side. Every cut has such a first component, so going on to the end proves that there is no
//! other.
//!
//! Techniques: maximum flow, breadth-first search.
//!
//! Limits: exactly one cut has three wires, and none has fewer. A wire that is listed twice counts
//! as two. The searches look at up to 200 million wires.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, Names, search};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

const CUT: usize = 3;
const MOST_WIRES_SEEN: u64 = 200_000_000;

/// How many components there are, and the two ends of each wire.
pub struct Network {
    components: usize,
    wires: Vec<[usize; 2]>,
}

/// How many paths lead from a component to those before it, counted up to four. If they are three,
/// also the sizes of its side and of theirs.
type Link = (usize, Option<(usize, usize)>);

/// Paths that share no wire.
struct Paths<'a> {
    /// Each component's neighbours, with the numbers of the wires to them.
    neighbours: &'a [Vec<(usize, usize)>],
    /// For each wire in use, the component at which a path enters it.
    entered_at: FxHashMap<usize, usize>,
}

fn wire_budget() -> Budget {
    Budget::new(MOST_WIRES_SEEN).counting("wires looked at")
}

impl Paths<'_> {
    /// A new path may take a wire that is free, or one that an earlier path takes the other way.
    fn can_enter(&self, wire: usize, at: usize) -> bool {
        self.entered_at.get(&wire) != Some(&at)
    }

    fn ways_on(&self, from: usize) -> impl Iterator<Item = (usize, usize)> {
        self.neighbours[from].iter().copied().filter(move |&(_, wire)| self.can_enter(wire, from))
    }

    /// Adds a path from `start` to any component before it, and says whether there was one.
    fn add(&mut self, start: usize, budget: &mut Budget) -> Result<bool> {
        let mut wires_seen = 0;
        let next = |&from: &usize| {
            wires_seen += self.neighbours[from].len() as u64;
            self.ways_on(from).map(|(to, _)| to).collect::<Vec<_>>()
        };
        let route = search::breadth_first([start], next, |&component| component < start)?;
        budget.spend(wires_seen)?;
        let Some(route) = route else { return Ok(false) };
        for step in route.states.windows(2) {
            let way = self.ways_on(step[0]).find(|&(to, _)| to == step[1]);
            // Two paths that take a wire in opposite directions swap tails, and neither needs it.
            if let Some((_, wire)) = way
                && self.entered_at.remove(&wire).is_none()
            {
                self.entered_at.insert(wire, step[0]);
            }
        }
        Ok(true)
    }

    /// How many components a further path could reach from `start`, and from how many it could
    /// reach those before `start`.
    fn sides(&self, start: usize) -> (usize, usize) {
        let onwards = |&from: &usize| self.ways_on(from).map(|(to, _)| to);
        let backwards = |&to: &usize| {
            let ways_in = self.neighbours[to].iter();
            ways_in.filter(|&&(from, wire)| self.can_enter(wire, from)).map(|&(from, _)| from)
        };
        (search::spread([start], onwards).count(), search::spread(0..start, backwards).count())
    }
}

impl Network {
    fn neighbours(&self) -> Vec<Vec<(usize, usize)>> {
        let mut neighbours = vec![Vec::new(); self.components];
        for (wire, &[one, other]) in self.wires.iter().enumerate() {
            neighbours[one].push((other, wire));
            neighbours[other].push((one, wire));
        }
        neighbours
    }

    fn product_of_sides(&self, mut link: impl FnMut(usize) -> Result<Link>) -> Result<u64> {
        let mut product = None;
        for component in 1..self.components {
            let (paths, sides) = link(component)?;
            ensure!(paths >= CUT, "cutting fewer than three wires splits the network");
            if let Some((far, near)) = sides {
                // A component on neither side would lie between two cuts.
                let is_only_cut = product.is_none() && far + near == self.components;
                ensure!(is_only_cut, "several sets of three wires split the network");
                product = Some(far as u64 * near as u64);
            }
        }
        Ok(product.ok_or("no three wires split the network")?)
    }
}

/// Reads a component and some of its neighbours on each line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Network> {
    let name = || run_of("a component's name", |byte| byte.is_ascii_alphanumeric());
    let (mut names, mut wires) = (Names::with_capacity(input.len() / 8), Vec::new());
    let component = |line| {
        let (others, (from, _)) = (name(), literal(": ")).parse(line)?;
        let from = names.intern(from);
        separated(" ", name().map(|to| wires.push([from, names.intern(to)]))).parse(others)
    };
    parse_all(for_each_line(component, drop), input)?;
    Ok(Network { components: names.len(), wires })
}

/// The product of the sizes of the two groups.
#[aoc(day25, part1, plain)]
pub fn part1_plain(network: &Network) -> Result<u64> {
    let (neighbours, mut budget) = (network.neighbours(), wire_budget());
    network.product_of_sides(|component| {
        let mut paths = Paths { neighbours: &neighbours, entered_at: FxHashMap::default() };
        let mut count = 0;
        while count <= CUT && paths.add(component, &mut budget)? {
            count += 1;
        }
        Ok((count, (count == CUT).then(|| paths.sides(component))))
    })
}

/// Part 1, tuned.
#[aoc(day25, part1)]
pub fn part1(network: &Network) -> Result<u64> {
    fast::product_of_sides(network)
}

day!(
    2023, 25, "Snowverload",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
