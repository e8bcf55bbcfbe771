//! Reading a blueprint.

use advent_puzzle::prelude::*;
use nom::character::complete::multispace1;
use nom::sequence::{delimited, preceded};

use crate::Blueprint;

const DEAREST: u32 = 1000;

pub fn blueprint(input: &str) -> Parsed<'_, Blueprint> {
    let cost = |before, after| delimited(literal(before), number_in(1..=DEAREST), literal(after));
    let sentence = |before, after| preceded(context("a space", multispace1), cost(before, after));
    let (rest, (id, ore, clay, obsidian, geode)) = (
        delimited(literal("Blueprint "), number, literal(":")),
        sentence("Each ore robot costs ", " ore."),
        sentence("Each clay robot costs ", " ore."),
        (sentence("Each obsidian robot costs ", " ore"), cost(" and ", " clay.")),
        (sentence("Each geode robot costs ", " ore"), cost(" and ", " obsidian.")),
    )
        .parse(input)?;
    let costs = [[ore, 0, 0], [clay, 0, 0], [obsidian.0, obsidian.1, 0], [geode.0, 0, geode.1]];
    Ok((rest, Blueprint::new(id, costs)))
}
