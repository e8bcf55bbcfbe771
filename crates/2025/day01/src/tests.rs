use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn leaving_zero_is_no_landing() {
    let turns = parse("L50\nL1\nR1\nL200\nR0").unwrap();
    assert_eq!((part1(&turns), part2(&turns)), (4, 4));
}

#[test]
fn a_turn_has_a_side() {
    assert_eq!(refusal(parse("L1\nU2")), "line 2, column 1: expected `L` or `R`, found `U2`");
}

#[test]
fn agrees_with_single_clicks() {
    for_samples(&DAY, 2, |input| {
        let turns = parse(input).unwrap();
        let clicks = turns.0.iter().flat_map(|turn| (0..turn.abs()).map(|_| turn.signum()));
        assert_eq!(part2(&turns), part1(&Turns(clicks.collect())) as u64);
    });
}
