//! # [Handy Haversacks](https://adventofcode.com/2020/day/7)
//!
//! Rules say which bags go directly inside which. Part 1 asks how many colours end up around a
//! shiny gold bag, and part 2 how many bags end up inside one.
//!
//! **One walk from shiny gold, outwards or inwards, lists each colour after all that it leads to.**
//! Part 1 is the length of that list. In part 2 the order means that a bag's contents are counted
//! before the bag, and only once. The walk keeps its own stack, so bags may nest to any depth.
//!
//! Techniques: graphs, depth-first search, recursion, topological order.
//!
//! Limits: a colour is two lower-case words and has exactly one rule. The number of bags fits 128
//! bits. A cycle fails the part whose walk from shiny gold meets it.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use nom::combinator::{opt, recognize};

const OUR_COLOUR: &str = "shiny gold";

/// The line of a colour's rule, counted from 0.
type Colour = usize;
/// For each colour, its neighbours, each with the count of bags that the rule gives.
type Links = Vec<Vec<(Colour, u32)>>;

/// Which bags hold which.
pub struct Rules {
    ours: Colour,
    inwards: Links,
}

/// Every colour that `links` lead to from `start`, each after those it leads to.
fn walk(start: Colour, links: &Links) -> Result<Vec<Colour>> {
    let (mut is_seen, mut is_listed) = (vec![false; links.len()], vec![false; links.len()]);
    let (mut trail, mut order) = (vec![(start, links[start].iter())], Vec::new());
    is_seen[start] = true;
    while let Some((colour, onward)) = trail.last_mut() {
        match onward.find(|&&(to, _)| !is_listed[to]) {
            Some(&(to, _)) if is_seen[to] => {
                let error = Error::new("the rules form a cycle: this bag ends up inside itself");
                return Err(error.at(to + 1, 1));
            }
            Some(&(to, _)) => {
                is_seen[to] = true;
                trail.push((to, links[to].iter()));
            }
            None => {
                is_listed[*colour] = true;
                order.push(*colour);
                trail.pop();
            }
        }
    }
    Ok(order)
}

fn colour(input: &str) -> Parsed<'_, &str> {
    let word = || run_of("a lower-case word", |byte| byte.is_ascii_lowercase());
    recognize((word(), literal(" "), word())).parse(input)
}

fn contents(input: &str) -> Parsed<'_, Vec<(&str, u32)>> {
    if let Some(rest) = input.strip_prefix("no other bags.") {
        return Ok((rest, Vec::new()));
    }
    let bags = (number_in(1..=u32::MAX), literal(" "), colour, literal(" bag"), opt(literal("s")));
    let list = separated(", ", bags.map(|(count, _, colour, _, _)| (colour, count)));
    (list, context("`, ` or `.`", literal("."))).map(|(list, _)| list).parse(input)
}

/// Reads rules such as `pale teal bags contain 1 dim tan bag, 2 wavy plum bags.`
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Rules> {
    let rules = parse_all(lines((colour, literal(" bags contain "), contents)), input)?;
    let mut colours = Names::with_capacity(rules.len());
    for (line, &(outer, ..)) in rules.iter().enumerate() {
        let first = colours.intern(outer);
        if first != line {
            let fault = format!("this bag already has a rule, on line {}", first + 1);
            return Err(Error::new(fault).at(line + 1, 1));
        }
    }
    let link = |(name, count): (&str, u32)| match colours.get(name) {
        Some(inner) => Ok((inner, count)),
        None => Err(Error::new("this bag has no rule").at_fragment(input, name)),
    };
    let inwards = rules.into_iter().map(|(.., contents)| contents.into_iter().map(link).collect());
    let inwards = inwards.collect::<Result<_>>()?;
    let Some(ours) = colours.get(OUR_COLOUR) else { bail!("{OUR_COLOUR} bags have no rule") };
    Ok(Rules { ours, inwards })
}

/// How many colours of bag hold a shiny gold one, at any depth.
#[aoc(day7, part1)]
pub fn part1(rules: &Rules) -> Result<usize> {
    let mut outwards = vec![Vec::new(); rules.inwards.len()];
    for (outer, contents) in rules.inwards.iter().enumerate() {
        for &(inner, count) in contents {
            outwards[inner].push((outer, count));
        }
    }
    Ok(walk(rules.ours, &outwards)?.len() - 1)
}

/// How many bags a shiny gold one holds, at any depth.
#[aoc(day7, part2)]
pub fn part2(rules: &Rules) -> Result<u128> {
    let mut held = vec![0_u128; rules.inwards.len()];
    for colour in walk(rules.ours, &rules.inwards)? {
        let add = |total: u128, &(inner, count): &(Colour, u32)| {
            held[inner].checked_add(1)?.checked_mul(count.into())?.checked_add(total)
        };
        let Some(total) = rules.inwards[colour].iter().try_fold(0, add) else {
            bail!("the number of bags needs over 128 bits");
        };
        held[colour] = total;
    }
    Ok(held[rules.ours])
}

day!(
    2020, 7, "Handy Haversacks",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
