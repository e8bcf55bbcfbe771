use advent_puzzle::testing::{for_samples, for_seeds, for_small_samples, refusal};
use itertools::Itertools;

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
fn a_repeat_is_found_whenever_there_is_one() {
    for_seeds(500, |rng| {
        let changes: Vec<_> = (0..rng.usize(1..8)).map(|_| rng.i32(-9..=9)).collect();
        let laps = changes.iter().cycle().take(1000);
        let later = laps.scan(0, |frequency, &change| {
            *frequency += change;
            Some(*frequency)
        });
        assert_eq!(part2(&changes).is_err(), later.chain([0]).all_unique());
    });
}

#[test]
fn the_solvers_agree() {
    let agree = |input: &str| {
        let changes = parse(input).unwrap();
        assert_eq!(part2(&changes).unwrap(), part2_plain(&changes).unwrap());
    };
    for_small_samples(&DAY, 200, agree);
    for_samples(&DAY, 2, agree);
}
