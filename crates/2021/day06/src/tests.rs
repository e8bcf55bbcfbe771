use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn the_young_take_two_days_longer() {
    let school = parse("0").unwrap();
    assert_eq!([0, 1, 7, 8, 9, 10].map(|days| school.size_after(days)), [1, 2, 2, 3, 3, 4]);
}

#[test]
fn timers_stop_at_eight() {
    assert_eq!(refusal(parse("8,9")), "line 1, column 3: expected a number from 0 to 8, found `9`");
}

#[test]
fn agrees_with_following_each_family() {
    // `family[days]` is what a fish whose timer is 0 becomes in that many days.
    let mut family = vec![1_u128];
    for days in 1..=256_usize {
        family.push(family[days.saturating_sub(7)] + family[days.saturating_sub(9)]);
    }
    for_samples(&DAY, 8, |input| {
        let timers = input.split(',').map(|timer| timer.parse::<usize>().unwrap());
        let size = |days: usize| timers.clone().map(|timer| family[days - timer]).sum();
        let school = parse(input).unwrap();
        assert_eq!((part1(&school), part2(&school)), (size(80), size(256)));
    });
}

#[test]
fn the_most_days_fit_the_largest_file() {
    let school = School([1 << 23, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert!(DAYS.with(800, || part1(&school)) > 1 << 120);
}
