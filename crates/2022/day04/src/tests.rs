use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn ends_are_included() {
    let pairs = parse("1-10,10-20\n1-9,10-20\n30-30,30-30\n11-20,10-20").unwrap();
    assert_eq!((part1(&pairs), part2(&pairs)), (2, 3));
}

#[test]
fn refuses_a_backward_range() {
    assert_eq!(refusal(parse("1-2,9-8")), "line 1, column 5: this range ends before it starts");
}
