//! # [Space Stoichiometry](https://adventofcode.com/2019/day/14)
//!
//! Reactions make chemicals in batches, from ore up to fuel. Part 1 is the ore for one fuel, and
//! part 2 the most fuel that a trillion ore can make.
//!
//! **Taking the chemicals so that each comes before its ingredients, the whole need for each is known
//! before it is rounded up to batches.** More fuel never takes less ore, so a binary search finds the
//! most that does not take too much.
//!
//! Techniques: topological order, binary search.
//!
//! Limits: amounts in a reaction fit 32 bits, and all others 128.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Graph;
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const ORE_IN_HOLD: u128 = 1_000_000_000_000;

/// The chemicals, each leading to its ingredients.
pub struct Factory {
    recipes: Graph<u32>,
    /// Each product with the size of its batch, before any of its ingredients.
    batches: Vec<(usize, u32)>,
    fuel: usize,
    ore: usize,
}

impl Factory {
    fn ore_for(&self, fuel: u128) -> Result<u128> {
        let mut needs = vec![0_u128; self.recipes.nodes().len()];
        needs[self.fuel] = fuel;
        for &(product, batch) in &self.batches {
            let runs = needs[product].div_ceil(batch.into());
            for &(ingredient, amount) in self.recipes.edges(product) {
                let more = runs.checked_mul(amount.into());
                let need = more.and_then(|more| more.checked_add(needs[ingredient]));
                needs[ingredient] = need.ok_or("an amount needs over 128 bits")?;
            }
        }
        Ok(needs[self.ore])
    }
}

/// Reads one reaction a line.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Factory> {
    let amount = || separated_pair(number_in(1..=u32::MAX), literal(" "), word);
    let reaction = separated_pair(separated(", ", amount()), literal(" => "), amount());
    let reactions = parse_all(lines(reaction), input)?;
    let fault = |name, what| Error::new(format!("`{name}` {what}")).at_fragment(input, name);
    let (mut recipes, mut sizes) = (Graph::new(), vec![0]);
    let ore = recipes.add_node("ORE");
    for &(_, (batch, product)) in &reactions {
        if recipes.add_node(product) < sizes.len() {
            return Err(fault(product, "already has a source"));
        }
        sizes.push(batch);
    }
    for (ingredients, (_, product)) in &reactions {
        for &(amount, name) in ingredients {
            recipes.node(name).ok_or_else(|| fault(name, "is made by no reaction"))?;
            recipes.add_edge(product, name, amount);
        }
    }
    let fuel = recipes.node("FUEL").ok_or("no reaction makes `FUEL`")?;
    let order = recipes.topological_order();
    let order = order.map_err(|node| format!("`{}` is made from itself", recipes.name(node)))?;
    let batches = order.into_iter().filter(|&node| node != ore).map(|node| (node, sizes[node]));
    Ok(Factory { batches: batches.collect(), recipes, fuel, ore })
}

/// The ore that one fuel takes.
#[aoc(day14, part1)]
pub fn part1(factory: &Factory) -> Result<u128> {
    factory.ore_for(1)
}

/// The most fuel that the ore in the hold makes.
#[aoc(day14, part2)]
pub fn part2(factory: &Factory) -> Result<u128> {
    // Making fuel in one go wastes no more than making it one at a time.
    let mut enough = ORE_IN_HOLD / factory.ore_for(1)?;
    let mut too_much = enough + 1;
    while factory.ore_for(too_much)? <= ORE_IN_HOLD {
        (enough, too_much) =
            (too_much, too_much.checked_mul(2).ok_or("the fuel needs over 128 bits")?);
    }
    while enough + 1 < too_much {
        let middle = enough.midpoint(too_much);
        if factory.ore_for(middle)? <= ORE_IN_HOLD {
            enough = middle;
        } else {
            too_much = middle;
        }
    }
    Ok(enough)
}

day!(
    2019, 14, "Space Stoichiometry",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
