use std::collections::HashSet;

use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn changes_may_share_a_line() {
    assert_eq!(parse("+4, -9\n+2"), Ok(vec![4, -9, 2]));
    assert_eq!(refusal(parse("+4\nx")), "line 2, column 1: expected a number, found `x`");
}

#[test]
fn a_steady_climb_never_repeats() {
    assert_eq!(refusal(part2(&[2, 5])), "the frequency drifts by 7 a lap and never repeats");
}

#[test]
fn agrees_with_going_round() {
    for_seeds(500, |rng| {
        let changes: Vec<_> = (0..rng.usize(1..8)).map(|_| rng.i32(-9..=9)).collect();
        let (mut seen, mut frequency) = (HashSet::from([0]), 0);
        let repeat = changes.iter().cycle().take(1000).find_map(|&change| {
            frequency += i64::from(change);
            seen.replace(frequency)
        });
        assert_eq!(part2(&changes).ok(), repeat);
    });
}
