//! From lines such as `elm (12) -> ash, oak` to a tower.

use advent_algo::Names;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded};

use crate::{Program, Tower};

struct Note<'a> {
    name: &'a str,
    weight: u32,
    holds: Vec<&'a str>,
}

fn note(input: &str) -> Parsed<'_, Note<'_>> {
    let weight = delimited(literal(" ("), number, literal(")"));
    let holds = opt(preceded(literal(" -> "), cut(separated(", ", word))));
    (word, weight, holds.map(Option::unwrap_or_default))
        .map(|(name, weight, holds)| Note { name, weight, holds })
        .parse(input)
}

pub fn tower(input: &str) -> Result<Tower> {
    let notes = parse_all(lines(note), input)?;
    let fault = |name: &str, fault: &str| {
        Error::new(format!("`{name:.40}` {fault}")).at_fragment(input, name)
    };
    let mut names = Names::with_capacity(notes.len());
    for (number, note) in notes.iter().enumerate() {
        if names.intern(note.name) != number {
            return Err(fault(note.name, "has a line already"));
        }
    }

    let mut is_held = vec![false; notes.len()];
    let mut hold = |name: &&str| match names.get(name) {
        None => Err(fault(name, "has no line of its own")),
        Some(held) if std::mem::replace(&mut is_held[held], true) => {
            Err(fault(name, "is held twice"))
        }
        Some(held) => Ok(held),
    };
    let mut programs = Vec::with_capacity(notes.len());
    for note in &notes {
        let holds = note.holds.iter().map(&mut hold).try_collect()?;
        programs.push(Program { weight: note.weight.into(), holds });
    }

    let mut order: Vec<_> = is_held.iter().positions(|held| !held).collect();
    if let Some(&second) = order.get(1) {
        return Err(fault(notes[second].name, "is the bottom of a second tower"));
    }
    let mut next = 0;
    while let Some(&number) = order.get(next) {
        order.extend(&programs[number].holds);
        next += 1;
    }
    ensure!(order.len() == programs.len(), "some programs hold each other up in a loop");
    let bottom = notes[order[0]].name.into();
    order.reverse();
    Ok(Tower { bottom, programs, downwards: order })
}
