//! # [LAN Party](https://adventofcode.com/2024/day/23)
//!
//! Computers are linked in pairs. Count the triangles that have a name beginning with `t`, and then
//! name the largest group in which all are linked.
//!
//! **Grow each group in alphabetical order, keeping the set of computers that are linked to all of
//! it.** Each group is then met once, and is dropped when even that whole set could not make it the
//! largest.
//!
//! Techniques: graphs, bit sets, branch and bound.
//!
//! Limits: a name is two lower-case letters. Part 2 tries at most 50,000,000 groups, and there must
//! be only one largest. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_algo::ones;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const NAMES: usize = 26 * 26;
const MOST_GROUPS: u32 = 50_000_000;

/// For each computer, those after it in the alphabet that it is linked to.
pub struct Network(Vec<Computers>);

/// A word for each first letter, with a bit for each second letter.
#[derive(Clone, Copy, Default)]
struct Computers([u32; 26]);

impl Computers {
    fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|first| self.0[first] & other.0[first]))
    }

    fn contains(&self, computer: usize) -> bool {
        self.0[computer / 26] >> (computer % 26) & 1 == 1
    }

    fn list(&self) -> Vec<usize> {
        let mut computers = Vec::with_capacity(16);
        for (first, &word) in self.0.iter().enumerate() {
            computers.extend(ones(word).map(|second| 26 * first + second));
        }
        computers
    }
}

#[derive(Default)]
struct Search {
    group: Vec<usize>,
    largest: Vec<usize>,
    is_tied: bool,
    groups: u32,
}

impl Search {
    fn grow(&mut self, network: &Network, candidates: &[usize]) -> Result<()> {
        self.groups += 1;
        ensure!(self.groups <= MOST_GROUPS, "the search tries more than {MOST_GROUPS} groups");
        if self.group.len() >= self.largest.len() {
            self.is_tied = self.group.len() == self.largest.len();
            self.largest.clone_from(&self.group);
        }
        for (index, &computer) in candidates.iter().enumerate() {
            let most = self.group.len() + candidates.len() - index;
            if most < self.largest.len() + usize::from(self.is_tied) {
                break;
            }
            let linked = &network.0[computer];
            let rest = if self.group.is_empty() {
                linked.list()
            } else {
                candidates[index + 1..].iter().copied().filter(|&it| linked.contains(it)).collect()
            };
            self.group.push(computer);
            self.grow(network, &rest)?;
            self.group.pop();
        }
        Ok(())
    }
}

fn name(computer: usize) -> String {
    [computer / 26, computer % 26].map(|letter| char::from(b'a' + letter as u8)).iter().collect()
}

fn link(input: &str) -> Parsed<'_, (usize, usize)> {
    let letter =
        || one_byte("a lower-case letter", |it| it.is_ascii_lowercase().then(|| it - b'a'));
    let computer = || (letter(), letter()).map(|(a, b)| 26 * usize::from(a) + usize::from(b));
    let (rest, (one, _, other)) = (computer(), literal("-"), computer()).parse(input)?;
    if one == other {
        return Err(reject(input, "a computer is linked to itself"));
    }
    Ok((rest, (one.min(other), one.max(other))))
}

/// Reads one link a line.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Network> {
    let mut later = vec![Computers::default(); NAMES];
    for (first, second) in parse_all(lines(link), input)? {
        later[first].0[second / 26] |= 1 << (second % 26);
    }
    Ok(Network(later))
}

/// How many triangles have a name that begins with `t`.
#[aoc(day23, part1)]
pub fn part1(network: &Network) -> u32 {
    let t = usize::from(b't' - b'a');
    let mut triangles = 0;
    for (first, later) in network.0.iter().enumerate().take(26 * (t + 1)) {
        for second in later.list() {
            let thirds = later.and(&network.0[second]).0;
            let counted =
                if first / 26 == t || second / 26 == t { &thirds } else { &thirds[t..=t] };
            triangles += counted.iter().map(|word| word.count_ones()).sum::<u32>();
        }
    }
    triangles
}

/// The names in the largest group.
#[aoc(day23, part2)]
pub fn part2(network: &Network) -> Result<String> {
    let mut search = Search::default();
    search.grow(network, &(0..NAMES).collect_vec())?;
    let size = search.largest.len();
    ensure!(!search.is_tied, "there are several largest groups, of {size} computers");
    Ok(search.largest.into_iter().map(name).join(","))
}

day!(2024, 23, "LAN Party");
