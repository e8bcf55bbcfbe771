//! The kinder factory's geodes for a batch of plans at once, with a lane for each.

use advent_kernels::simd::{self, *};

use super::BATCH;
use crate::{Blueprint, CLAY, GEODE, OBSIDIAN, ORE, Plan};

pub fn hopes(plans: &[Plan; BATCH], blueprint: &Blueprint) -> [u32; BATCH] {
    dispatch!(simd::level(), simd => hopes_with(simd, plans, blueprint))
}

#[inline(always)]
fn hopes_with<S: Simd>(
    simd: S,
    plans: &[Plan; BATCH],
    Blueprint { costs, enough, .. }: &Blueprint,
) -> [u32; BATCH] {
    let lanes = |field: fn(&Plan) -> u32| u32x16::from_fn(simd, |lane| field(&plans[lane]));
    let (mut left, mut geodes) = (lanes(|plan| plan.minutes), lanes(|plan| plan.geodes));
    let mut ore = [lanes(|plan| plan.stock[ORE]); 4];
    let (mut clay, mut obsidian) =
        (lanes(|plan| plan.stock[CLAY]), lanes(|plan| plan.stock[OBSIDIAN]));
    let mut robots = [
        lanes(|plan| plan.robots[ORE]),
        lanes(|plan| plan.robots[CLAY]),
        lanes(|plan| plan.robots[OBSIDIAN]),
    ];
    for _ in 1..left.reduce_max() {
        left = left.max(1) - 1;
        let built = [
            ore[ORE].simd_ge(costs[ORE][ORE]) & robots[ORE].simd_lt(enough[ORE]),
            ore[CLAY].simd_ge(costs[CLAY][ORE]),
            ore[OBSIDIAN].simd_ge(costs[OBSIDIAN][ORE]) & clay.simd_ge(costs[OBSIDIAN][CLAY]),
            ore[GEODE].simd_ge(costs[GEODE][ORE]) & obsidian.simd_ge(costs[GEODE][OBSIDIAN]),
        ];
        for kind in ORE..=GEODE {
            ore[kind] = trade(ore[kind] + robots[ORE], built[kind], costs[kind][ORE]);
        }
        clay = trade(clay + robots[CLAY], built[OBSIDIAN], costs[OBSIDIAN][CLAY]);
        obsidian = trade(obsidian + robots[OBSIDIAN], built[GEODE], costs[GEODE][OBSIDIAN]);
        for kind in ORE..GEODE {
            robots[kind] = built[kind].select(robots[kind] + 1, robots[kind]);
        }
        geodes = built[GEODE].select(geodes + left, geodes);
    }
    geodes.to_array()
}

#[inline(always)]
fn trade<S: Simd>(
    stock: u32x16<S>,
    built: <u32x16<S> as SimdBase<S>>::Mask,
    cost: u32,
) -> u32x16<S> {
    built.select(stock - cost, stock)
}
