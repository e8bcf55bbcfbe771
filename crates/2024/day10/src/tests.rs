use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn trails_may_part_and_meet() {
    let map = parse("012345678\n123456789").unwrap();
    assert_eq!((part1(&map), part2(&map)), (1, 9));
}

#[test]
fn a_trail_does_not_cross_a_dot_or_an_edge() {
    assert_eq!(part1(&parse("9876543210123456789").unwrap()), 2);
    assert_eq!(part1(&parse("01234\n56789").unwrap()), 0);
    assert_eq!(part1(&parse("0123.56789").unwrap()), 0);
}

#[test]
fn heights_are_digits() {
    assert_eq!(refusal(parse("0x")), "line 1, column 2: expected a digit, found `x`");
}
