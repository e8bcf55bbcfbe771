use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_last_digit_is_next_to_the_first() {
    assert_eq!(part1(&parse("73357").unwrap()), 10);
    assert_eq!(part1(&parse("8").unwrap()), 8);
}

#[test]
fn both_of_two_opposite_digits_count() {
    assert_eq!(part2(&parse("905915").unwrap()), Ok(28));
}

#[test]
fn an_odd_ring_has_no_opposites() {
    let error = refusal(part2(&parse("777").unwrap()));
    assert_eq!(error, "the number of digits is 3, so none is halfway round");
}

#[test]
fn only_digits_are_read() {
    assert!(refusal(parse("45x6")).starts_with("line 1, column 3: expected"));
}
