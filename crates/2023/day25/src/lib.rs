//! # [Snowverload](https://adventofcode.com/2023/day/25)
//!
//! Cutting three wires splits a network of components in two. Multiply the sizes of the two groups.
//!
//! **Grow a group one component at a time: the first that has only three separate paths to the group
//! lies across the cut.** By Menger's theorem those paths fill the cut, and what the component can
//! still reach is its side. Every cut has such a first component, so going on to the end proves
//! that there is no other.
//!
//! Techniques: maximum flow, breadth-first search.
//!
//! Limits: exactly one cut has three wires, and none has fewer. The searches look at up to 200
//! million wires.

mod flow;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use flow::Flow;

const CUT: usize = 3;

/// How many components there are, and the two ends of each wire.
pub struct Network {
    components: usize,
    wires: Vec<[usize; 2]>,
}

/// Reads a component and some of its neighbours on each line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Network> {
    let name = || run_of("a component's name", |byte| byte.is_ascii_alphanumeric());
    let (mut names, mut wires) = (Names::with_capacity(input.len() / 8), Vec::new());
    let connect = |(from, _, others): (_, _, Vec<_>)| {
        let from = names.intern(from);
        wires.extend(others.into_iter().map(|to| [from, names.intern(to)]));
    };
    parse_all(for_each_line((name(), literal(": "), separated(" ", name())), connect), input)?;
    Ok(Network { components: names.len(), wires })
}

/// The product of the sizes of the two groups.
#[aoc(day25, part1)]
pub fn part1(network: &Network) -> Result<usize> {
    let (mut flow, mut product) = (Flow::new(network), None);
    flow.join(0);
    for component in 1..network.components {
        let paths = flow.paths_to_group(component, CUT + 1)?;
        ensure!(paths >= CUT, "cutting fewer than three wires splits the network");
        if paths == CUT {
            let (far, near) = flow.sides();
            let is_only_cut =
                product.replace(far * near).is_none() && far + near == network.components;
            ensure!(is_only_cut, "several sets of three wires split the network");
        }
        flow.join(component);
    }
    Ok(product.ok_or("no three wires split the network")?)
}

day!(2023, 25, "Snowverload");
