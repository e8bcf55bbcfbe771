use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn pairs_by_rank_and_counts_repeats() {
    let lists = parse("20   7\n7   7\n7 25").unwrap();
    assert_eq!((part1(&lists), part2(&lists)), (5, 28));
}

#[test]
fn totals_may_pass_32_bits() {
    let lists = parse("4000000000 4000000000\n4000000000 0\n4000000000 0").unwrap();
    assert_eq!((part1(&lists), part2(&lists)), (8_000_000_000, 12_000_000_000));
}

#[test]
fn a_line_needs_two_numbers() {
    assert!(refusal(parse("1 2\n3\n4 5")).starts_with("line 2, column 2: expected a space"));
}
