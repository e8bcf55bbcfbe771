use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (u128, u128) {
    let crabs = parse(input).unwrap();
    (part1(&crabs), part2(&crabs))
}

fn try_every_position(input: &str) -> (u128, u128) {
    let crabs = input.split(',').map(|crab| crab.parse::<i64>().unwrap()).collect_vec();
    let least = |cost: fn(u64) -> u64| {
        let fuel = |target| crabs.iter().map(|crab| cost(crab.abs_diff(target))).sum::<u64>();
        (*crabs.iter().min().unwrap()..=*crabs.iter().max().unwrap())
            .map(fuel)
            .min()
            .unwrap()
            .into()
    };
    (least(|steps| steps), least(|steps| steps * (steps + 1) / 2))
}

#[test]
fn a_far_crab_pulls_only_when_steps_grow_dearer() {
    assert_eq!(solve("0,0,9"), (9, 33));
    assert_eq!(solve("0"), (0, 0));
}

#[test]
fn positions_may_fill_32_bits() {
    assert_eq!(solve("0,4294967295"), (4_294_967_295, 1 << 62));
    assert_eq!(solve("-4294967295,4294967295").0, 8_589_934_590);
    assert!(refusal(parse("3,4294967296")).starts_with("line 1, column 3: expected a number from"));
}

#[test]
fn positions_may_be_negative() {
    assert_eq!(solve("-9,-9,0"), (9, 33));
}

#[test]
fn agrees_with_trying_every_position() {
    for_samples(&DAY, 2, |input| assert_eq!(solve(input), try_every_position(input)));
    for_seeds(500, |rng| {
        let input = (0..rng.u8(1..8)).map(|_| rng.i8(-8..8)).join(",");
        assert_eq!(solve(&input), try_every_position(&input));
    });
}
