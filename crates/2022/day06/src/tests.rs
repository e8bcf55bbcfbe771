use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn a_marker_may_be_at_either_end() {
    assert_eq!(part1(b"wxyz"), Ok(4));
    assert_eq!(part1(b"abbacd"), Ok(6));
    assert_eq!(refusal(part2(b"wxyz")), "the stream never has 14 different letters in a row");
}

#[test]
fn agrees_with_trying_every_window() {
    for_samples(&DAY, 4, |input| {
        let start = input.as_bytes().windows(14).position(|window| window.iter().all_unique());
        assert_eq!(part2(&parse(input).unwrap()), Ok(start.unwrap() + 14));
    });
}
