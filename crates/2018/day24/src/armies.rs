//! The groups, and how they are written.

use advent_algo::Names;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::multi::separated_list1;
use nom::sequence::{preceded, terminated};

const LARGEST: u64 = 1_000_000_000;
const MOST_KINDS: usize = u64::BITS as usize;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Side {
    Immune,
    Infection,
}

/// Kinds of damage are bits.
#[derive(Clone)]
pub struct Group {
    pub side: Side,
    pub units: u64,
    pub hit_points: u64,
    pub damage: u64,
    pub initiative: u64,
    attack: u64,
    weak: u64,
    immune: u64,
}

impl Group {
    /// 0 if `target` is immune to its attack, 2 if it is weak to it, and otherwise 1.
    pub fn multiplier(&self, target: &Self) -> u64 {
        u64::from(self.attack & target.immune == 0) << u8::from(self.attack & target.weak != 0)
    }
}

/// The groups of both armies, in the order in which they attack.
pub struct Armies(pub(crate) Vec<Group>);

fn gap(input: &str) -> Parsed<'_, &str> {
    context("a space", literal(" ").or(literal("\n "))).parse(input)
}

/// The words of `text`, each after a gap.
fn words<'a>(text: &'static str) -> impl TextParser<'a, ()> {
    move |input| {
        let next = |(rest, ()), word| (gap, literal(word)).map(drop).parse(rest);
        text.split(' ').try_fold((input, ()), next)
    }
}

/// Lists of kinds, each with whether it is of weaknesses.
fn defences(input: &str) -> Parsed<'_, Vec<(bool, Vec<&str>)>> {
    let is_weak = alt((literal("weak").map(|_| true), literal("immune").map(|_| false)));
    let kinds = separated_list1(literal(","), preceded(gap, word));
    let list = (terminated(context("`weak` or `immune`", is_weak), words("to")), kinds);
    let lists = terminated(separated_list1((literal(";"), gap), cut(list)), literal(")"));
    opt(preceded(words("("), cut(lists))).map(Option::unwrap_or_default).parse(input)
}

fn group<'a>(input: &'a str, side: Side, kinds: &mut Names<&'a str>) -> Parsed<'a, Group> {
    let amount = |before, least| preceded((words(before), gap), number_in(least..=LARGEST));
    let health = terminated(amount("units each with", 1), words("hit points"));
    let attack = (amount("with an attack that does", 0), preceded(gap, word));
    let (rest, (units, hit_points, defences, (damage, attack), initiative)) =
        (number_in(1..=LARGEST), health, defences, attack, amount("damage at initiative", 0))
            .parse(input)?;
    let mut bit = |kind| 1 << (kinds.intern(kind) % MOST_KINDS);
    let (attack, mut weak, mut immune) = (bit(attack), 0, 0);
    for (is_weak, list) in defences {
        *if is_weak { &mut weak } else { &mut immune } |=
            list.into_iter().fold(0, |set, kind| set | bit(kind));
    }
    if kinds.len() > MOST_KINDS {
        return Err(reject(input, format!("there are over {MOST_KINDS} kinds of damage")));
    }
    if weak & immune != 0 {
        return Err(reject(input, "the group is both weak and immune to one kind of damage"));
    }
    Ok((rest, Group { side, units, hit_points, damage, initiative, attack, weak, immune }))
}

impl Armies {
    pub(crate) fn parse(input: &str) -> Result<Self> {
        let kinds = &std::cell::RefCell::new(Names::new());
        let army = |title, side| {
            let groups = lines(move |line| group(line, side, &mut kinds.borrow_mut()));
            preceded((literal(title), newline), groups)
        };
        let armies =
            (army("Immune System:", Side::Immune), blank_line, army("Infection:", Side::Infection));
        let (immune, (), infection) = parse_all(armies, input)?;
        let mut groups = [immune, infection].concat();
        groups.sort_unstable_by_key(|group| std::cmp::Reverse(group.initiative));
        if let Some(shared) = groups.iter().map(|group| group.initiative).duplicates().next() {
            bail!("several groups have initiative {shared}");
        }
        Ok(Self(groups))
    }
}
