//! # [LAN Party](https://adventofcode.com/2024/day/23)
//!
//! Computers are linked in pairs. Count the triangles that have a name beginning with `t`, and then
//! name the largest group in which all are linked.
//!
//! **Grow each group in alphabetical order, keeping the set of computers that are linked to all of
//! it.** Each group is then met once, and is dropped when even that whole set could not make it the
//! largest.
//!
//! Techniques: graphs, backtracking, branch and bound, bit sets.
//!
//! Limits: a name is two lower-case letters. Part 2 tries at most 50,000,000 groups, and there must
//! be only one largest. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::BTreeSet;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::Itertools;

/// A computer is its name's place among these, in alphabetical order.
const NAMES: usize = 26 * 26;
const MOST_GROUPS: u64 = 50_000_000;

/// The links, each with the earlier name first.
pub struct Network {
    links: Vec<(usize, usize)>,
    /// The tuned solver's form of them, which both parts need.
    tuned: OnceCell<fast::Links>,
}

type Computers = BTreeSet<usize>;

impl Network {
    /// For each computer, those after it in the alphabet that it is linked to.
    fn later_links(&self) -> Vec<Computers> {
        let mut later = vec![Computers::new(); NAMES];
        for &(first, second) in &self.links {
            later[first].insert(second);
        }
        later
    }

    fn tuned(&self) -> &fast::Links {
        self.tuned.get_or_init(|| fast::Links::new(&self.links))
    }
}

/// A search through the groups in which all are linked.
struct Search {
    group: Vec<usize>,
    largest: Vec<usize>,
    is_tied: bool,
    budget: Budget,
}

impl Search {
    fn new() -> Self {
        let budget = Budget::new(MOST_GROUPS).counting("groups");
        Self { group: Vec::new(), largest: Vec::new(), is_tied: false, budget }
    }

    /// Tries each way to add to the group. The `candidates` are linked to all of it.
    fn grow(&mut self, later: &[Computers], candidates: &Computers) -> Result<()> {
        self.note_group()?;
        for (index, &computer) in candidates.iter().enumerate() {
            if !self.has_hope(candidates.len() - index) {
                break;
            }
            self.group.push(computer);
            self.grow(later, &(candidates & &later[computer]))?;
            self.group.pop();
        }
        Ok(())
    }

    fn note_group(&mut self) -> Result<()> {
        if self.group.len() >= self.largest.len() {
            self.is_tied = self.group.len() == self.largest.len();
            self.largest.clone_from(&self.group);
        }
        Ok(self.budget.spend(1)?)
    }

    /// Whether so many more could make the group the largest, or be the first to tie with that.
    fn has_hope(&self, more: usize) -> bool {
        self.group.len() + more >= self.largest.len() + usize::from(self.is_tied)
    }

    fn password(self) -> Result<String> {
        let size = self.largest.len();
        ensure!(!self.is_tied, "there are several largest groups, of {size} computers");
        Ok(self.largest.into_iter().map(name).join(","))
    }
}

fn begins_with_t(computer: usize) -> bool {
    computer / 26 == usize::from(b't' - b'a')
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
    Ok(Network { links: parse_all(lines(link), input)?, tuned: OnceCell::new() })
}

/// How many triangles have a name that begins with `t`.
#[aoc(day23, part1, plain)]
pub fn part1_plain(network: &Network) -> u32 {
    let (later, mut triangles) = (network.later_links(), 0);
    for first in 0..NAMES {
        for &second in &later[first] {
            for &third in later[first].intersection(&later[second]) {
                triangles += u32::from([first, second, third].into_iter().any(begins_with_t));
            }
        }
    }
    triangles
}

/// The names in the largest group.
#[aoc(day23, part2, plain)]
pub fn part2_plain(network: &Network) -> Result<String> {
    let mut search = Search::new();
    search.grow(&network.later_links(), &(0..NAMES).collect())?;
    search.password()
}

/// Part 1, tuned.
#[aoc(day23, part1)]
pub fn part1(network: &Network) -> u32 {
    fast::triangles(network)
}

/// Part 2, tuned.
#[aoc(day23, part2)]
pub fn part2(network: &Network) -> Result<String> {
    fast::password(network)
}

day!(
    2024, 23, "LAN Party",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
