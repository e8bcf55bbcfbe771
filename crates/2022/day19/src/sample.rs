//! Blueprints whose robots cost a little ore, and more of the other minerals.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let blueprint = |id| {
        let [ore, clay, obsidian, geode] = [(); 4].map(|()| rng.u8(2..=4));
        format!(
            "Blueprint {id}: Each ore robot costs {ore} ore. Each clay robot costs {clay} ore. \
             Each obsidian robot costs {obsidian} ore and {} clay. \
             Each geode robot costs {geode} ore and {} obsidian.",
            rng.u8(5..=20),
            rng.u8(7..=20),
        )
    };
    (1..=30 * scale).map(blueprint).join("\n")
}
