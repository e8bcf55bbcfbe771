//! # [Handy Haversacks](https://adventofcode.com/2020/day/7)
//!
//! Rules say which bags go directly inside which. Part 1 asks how many colours end up around a shiny
//! gold bag, and part 2 how many bags end up inside one.
//!
//! Both are one walk from shiny gold, outwards or inwards, that lists each colour after all those
//! it leads to. Part 1 is the length of that list. In part 2 the order means that a bag's contents
//! are counted before the bag, and only once. A walk that meets its own trail has found a bag
//! inside itself. It keeps its own stack, so bags may nest to any depth.

mod names;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use names::{Colour, Names};

const OUR_COLOUR: &str = "shiny gold";

/// Ends a chain of links.
const NO_LINK: u32 = u32::MAX;

/// Which bags hold which.
pub struct Rules {
    /// The line of each colour's rule.
    lines: Vec<u32>,
    ours: Colour,
    inwards: Links,
    outwards: Links,
}

/// For each colour, a chain of links to its neighbours.
struct Links {
    first: Vec<u32>,
    links: Vec<Link>,
}

struct Link {
    to: u32,
    count: u32,
    next: u32,
}

impl Links {
    fn with_capacity(colours: usize) -> Self {
        Self { first: Vec::with_capacity(colours), links: Vec::with_capacity(3 * colours) }
    }

    #[inline(always)]
    fn add(&mut self, from: Colour, to: Colour, count: u32) {
        let next = std::mem::replace(&mut self.first[from], self.links.len() as u32);
        self.links.push(Link { to: to as u32, count, next });
    }

    /// Each neighbour of `colour`, with the count of bags that the rule gives.
    fn of(&self, colour: Colour) -> impl Iterator<Item = (Colour, u32)> {
        let link = |index: u32| self.links.get(index as usize);
        let chain =
            std::iter::successors(link(self.first[colour]), move |previous| link(previous.next));
        chain.map(|link| (link.to as usize, link.count))
    }
}

impl Rules {
    /// Every colour that `links` lead to from ours, each after those it leads to, and ours last.
    fn walk(&self, links: &Links) -> Result<Vec<Colour>> {
        #[derive(Clone, Copy)]
        enum Visit {
            Unseen,
            OnTrail,
            Listed,
        }
        let mut visits = vec![Visit::Unseen; links.first.len()];
        visits[self.ours] = Visit::OnTrail;
        let (mut trail, mut order) = (vec![(self.ours, links.of(self.ours))], Vec::new());
        while let Some((colour, onward)) = trail.last_mut() {
            let Some((to, _)) = onward.next() else {
                visits[*colour] = Visit::Listed;
                order.push(*colour);
                trail.pop();
                continue;
            };
            match visits[to] {
                Visit::Unseen => {
                    visits[to] = Visit::OnTrail;
                    trail.push((to, links.of(to)));
                }
                Visit::OnTrail => {
                    let error =
                        Error::new("the rules form a cycle: this bag ends up inside itself");
                    return Err(error.at(self.lines[to] as usize, 1));
                }
                Visit::Listed => {}
            }
        }
        Ok(order)
    }
}

/// The rules so far.
struct Reader<'a> {
    names: Names<'a>,
    line: u32,
    /// Its `lines` hold 0 for a colour that has no rule yet.
    rules: Rules,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn colour(&mut self, input: &'a str) -> Parsed<'a, Colour> {
        let (rest, colour) = self.names.read(input)?;
        if colour == self.rules.lines.len() {
            self.rules.lines.push(0);
            self.rules.inwards.first.push(NO_LINK);
            self.rules.outwards.first.push(NO_LINK);
        }
        Ok((rest, colour))
    }

    fn rule(&mut self, input: &'a str) -> Parsed<'a, ()> {
        self.line += 1;
        let (rest, outer) = self.colour(input)?;
        if let line @ 1.. = std::mem::replace(&mut self.rules.lines[outer], self.line) {
            return Err(reject(input, format!("this bag already has a rule, on line {line}")));
        }
        let (mut contents, _) = literal(" bags contain ").parse(rest)?;
        if let Some(rest) = contents.strip_prefix("no other bags.") {
            return Ok((rest, ()));
        }
        loop {
            let (rest, count) = number_in(1..=u32::MAX).parse(contents)?;
            let (rest, inner) = self.colour(literal(" ").parse(rest)?.0)?;
            self.rules.inwards.add(outer, inner, count);
            self.rules.outwards.add(inner, outer, count);
            let (rest, _) = literal(" bag").parse(rest)?;
            let rest = &rest[usize::from(rest.starts_with('s'))..];
            match rest.strip_prefix(", ") {
                Some(more) => contents = more,
                None => return context("`, ` or `.`", literal(".")).map(drop).parse(rest),
            }
        }
    }
}

/// Reads rules such as `pale teal bags contain 1 dim tan bag, 2 wavy plum bags.`
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Rules> {
    let expected = input.len() / 64;
    let [inwards, outwards] = [expected; 2].map(Links::with_capacity);
    let rules = Rules { lines: Vec::with_capacity(expected), ours: 0, inwards, outwards };
    let mut reader = Reader { names: Names::with_capacity(expected), line: 0, rules };
    parse_all(lines(|line| reader.rule(line)), input)?;
    let Reader { names: Names { mentions, .. }, rules, .. } = reader;
    if let Some(colour) = rules.lines.iter().position(|&line| line == 0) {
        return Err(Error::new("this bag has no rule").at_fragment(input, mentions[colour]));
    }
    match mentions.iter().position(|&name| name == OUR_COLOUR) {
        Some(ours) => Ok(Rules { ours, ..rules }),
        None => bail!("{OUR_COLOUR} bags have no rule"),
    }
}

/// How many colours of bag hold a shiny gold one, at any depth.
#[aoc(day7, part1)]
pub fn part1(rules: &Rules) -> Result<usize> {
    Ok(rules.walk(&rules.outwards)?.len() - 1)
}

/// How many bags a shiny gold one holds, at any depth.
#[aoc(day7, part2)]
pub fn part2(rules: &Rules) -> Result<u128> {
    let mut held = vec![0_u128; rules.inwards.first.len()];
    for colour in rules.walk(&rules.inwards)? {
        let add = |total: u128, (inner, count): (Colour, u32)| {
            held[inner].checked_add(1)?.checked_mul(count.into())?.checked_add(total)
        };
        let Some(total) = rules.inwards.of(colour).try_fold(0, add) else {
            bail!("the number of bags needs over 128 bits");
        };
        held[colour] = total;
    }
    Ok(held[rules.ours])
}

day!(2020, 7, "Handy Haversacks");
