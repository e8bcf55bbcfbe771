//! # [Handy Haversacks](https://adventofcode.com/2020/day/7)
//!
//! Rules say which bags go directly inside which. Part 1 asks how many colours end up around a shiny
//! gold bag, and part 2 how many bags end up inside one.
//!
//! Both are one walk from shiny gold, outwards or inwards, that lists each colour after all those
//! it leads to. Part 1 is the length of that list. In part 2 the order means that a bag's contents
//! are counted before the bag, and only once. A walk that meets its own trail has found a bag
//! inside itself. It keeps its own stack, so bags may nest to any depth.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

const OUR_COLOUR: &str = "shiny gold";

/// Colours are numbered in order of first mention.
type Colour = usize;

/// Which bags hold which.
pub struct Rules {
    /// All names in a row, cut at `name_ends`.
    names: String,
    name_ends: Vec<usize>,
    ours: Colour,
    inwards: Links,
    outwards: Links,
}

/// For each colour, a chain of links to its neighbours.
#[derive(Default)]
struct Links {
    first: Vec<Option<u32>>,
    links: Vec<Link>,
}

struct Link {
    to: Colour,
    count: u32,
    next: Option<u32>,
}

impl Links {
    fn add(&mut self, from: Colour, to: Colour, count: u32) {
        let next = self.first[from].replace(self.links.len() as u32);
        self.links.push(Link { to, count, next });
    }

    fn of(&self, colour: Colour) -> impl Iterator<Item = &Link> {
        let link = |index: Option<u32>| Some(&self.links[index? as usize]);
        std::iter::successors(link(self.first[colour]), move |previous| link(previous.next))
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
            let Some(&Link { to, .. }) = onward.next() else {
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
                    let name = &self.names[self.name_ends[to]..self.name_ends[to + 1]];
                    bail!("the rules form a cycle: {name:.40} bags end up inside themselves");
                }
                Visit::Listed => {}
            }
        }
        Ok(order)
    }
}

/// The rules so far.
#[derive(Default)]
struct Reader<'a> {
    colours: FxHashMap<&'a str, Colour>,
    /// Each colour's first mention, and whether it has its rule yet.
    mentions: Vec<(&'a str, bool)>,
    inwards: Links,
    outwards: Links,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn colour(&mut self, input: &'a str) -> Parsed<'a, Colour> {
        let (rest, _) = (word, literal(" "), word).parse(input)?;
        let name = &input[..input.len() - rest.len()];
        let colour = self.colours.entry(name).or_insert_with(|| {
            self.mentions.push((name, false));
            self.inwards.first.push(None);
            self.outwards.first.push(None);
            self.mentions.len() - 1
        });
        Ok((rest, *colour))
    }

    fn rule(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (rest, outer) = self.colour(input)?;
        let (name, has_rule) = &mut self.mentions[outer];
        if std::mem::replace(has_rule, true) {
            return Err(reject(input, format!("{name:.40} bags already have a rule")));
        }
        let (mut contents, _) = literal(" bags contain ").parse(rest)?;
        if let Some(rest) = contents.strip_prefix("no other bags.") {
            return Ok((rest, ()));
        }
        loop {
            let (rest, count) = number_in(1..=u32::MAX).parse(contents)?;
            let (rest, inner) = self.colour(literal(" ").parse(rest)?.0)?;
            self.inwards.add(outer, inner, count);
            self.outwards.add(inner, outer, count);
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
    let colours = FxHashMap::with_capacity_and_hasher(input.len() / 64, FxBuildHasher);
    let mut reader = Reader { colours, ..Reader::default() };
    parse_all(lines(|line| reader.rule(line)), input)?;
    let (mut names, mut name_ends) = (String::new(), vec![0]);
    for (name, has_rule) in reader.mentions {
        if !has_rule {
            return Err(
                Error::new(format!("{name:.40} bags have no rule")).at_fragment(input, name)
            );
        }
        names.push_str(name);
        name_ends.push(names.len());
    }
    let Some(&ours) = reader.colours.get(OUR_COLOUR) else {
        bail!("{OUR_COLOUR} bags have no rule")
    };
    Ok(Rules { names, name_ends, ours, inwards: reader.inwards, outwards: reader.outwards })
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
        let add = |total: u128, link: &Link| {
            held[link.to].checked_add(1)?.checked_mul(link.count.into())?.checked_add(total)
        };
        let Some(total) = rules.inwards.of(colour).try_fold(0, add) else {
            bail!("the number of bags needs over 128 bits");
        };
        held[colour] = total;
    }
    Ok(held[rules.ours])
}

day! {
    year: 2020,
    day: 7,
    title: "Handy Haversacks",
    direct: parse => [part1, part2],
    solvers: [day7_part1, day7_part2],
    sample: sample::generate,
    trim_lines: true,
}
