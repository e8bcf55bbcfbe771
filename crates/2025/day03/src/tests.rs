use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn a_short_row_stops_only_part_2() {
    let banks = parse("100000000000\n3729").unwrap();
    assert_eq!(part1(&banks), Ok(10 + 79));
    assert_eq!(refusal(part2(&banks)), "line 2, column 1: this row has under 12 digits");
}

#[test]
fn agrees_with_every_choice() {
    for_seeds(50, |rng| {
        let digits: String = (0..14).map(|_| rng.digit(5)).collect();
        let choices = digits.chars().combinations(12).map(String::from_iter);
        assert_eq!(part2(&parse(&digits).unwrap()).ok(), choices.max().unwrap().parse().ok());
    });
}
