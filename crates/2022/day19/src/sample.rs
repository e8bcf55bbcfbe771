//! Blueprints whose robots cost a little ore, and more of the other minerals.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{ORE, parse};

/// No robot costs more than `dearest` clay or obsidian.
fn blueprints(rng: &mut Rng, count: usize, dearest: u8) -> String {
    let blueprint = |id| {
        let [ore, clay, obsidian, geode] = [(); 4].map(|()| rng.u8(2..=4));
        format!(
            "Blueprint {id}: Each ore robot costs {ore} ore. Each clay robot costs {clay} ore. \
             Each obsidian robot costs {obsidian} ore and {} clay. \
             Each geode robot costs {geode} ore and {} obsidian.",
            rng.u8(5..=dearest),
            rng.u8(7..=dearest),
        )
    };
    (1..=count).map(blueprint).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    blueprints(rng, 30 * scale, 20)
}

/// Robots are cheap enough that most blueprints crack a geode in part 1.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(1..=2);
    blueprints(rng, count, 14)
}

/// Whether the blueprints are numbered from 1, and each robot costs 2 to 4 ore.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|all| {
        all.iter().zip(1..).all(|(blueprint, id)| {
            blueprint.id == id && blueprint.costs.iter().all(|cost| (2..=4).contains(&cost[ORE]))
        })
    })
}
