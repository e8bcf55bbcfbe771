use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

const CHEAP: &str = "Blueprint 7: Each ore robot costs 1 ore. Each clay robot costs 1 ore. \
    Each obsidian robot costs 1 ore and 1 clay. Each geode robot costs 1 ore and 1 obsidian.";

fn every_plan(plan: Plan, costs: &[Minerals; 4]) -> u32 {
    let next = (ORE..=GEODE).filter_map(|kind| plan.with_robot(kind, costs[kind]));
    next.map(|next| every_plan(next, costs)).fold(plan.geodes, u32::max)
}

#[test]
fn cheap_robots_crack_geodes_from_the_seventh_minute() {
    for input in [CHEAP, &CHEAP.replace(" Each", "\n  Each")] {
        let blueprints = parse(input).unwrap();
        assert_eq!((part1(&blueprints), part2(&blueprints)), (Ok(7 * 171), Ok(351)));
    }
}

#[test]
fn nothing_is_free() {
    assert!(refusal(parse(&CHEAP.replace("1 clay", "0 clay"))).contains("from 1 to 1000"));
}

#[test]
fn pruning_loses_nothing() {
    for_seeds(40, |rng| {
        let mut cost = || rng.u32(1..=4);
        let costs = [[cost(), 0, 0], [cost(), 0, 0], [cost(), cost(), 0], [cost(), 0, cost()]];
        let start = Plan::start(14);
        let (blueprint, expected) =
            (Blueprint::new(1, costs), Ok(every_plan(start, &costs).into()));
        assert_eq!(blueprint.most_geodes(14, &mut Budget::new(u64::MAX)), expected);
        advent_kernels::simd::on_every_level(|| {
            assert_eq!(fast::most_geodes(&blueprint, 14, &mut Budget::new(u64::MAX)), expected);
        });
    });
}
