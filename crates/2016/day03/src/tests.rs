use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn a_flat_triangle_is_none() {
    let rows = parse("  2  3  5\n4 3   6\n 3 6 4000000000").unwrap();
    assert_eq!((part1(&rows), part2(&rows)), (1, Ok(1)));
}

#[test]
fn rows_and_columns_come_in_threes() {
    assert!(refusal(parse("1 2 3\n4 5")).starts_with("line 2, column 4: expected a number"));
    assert!(refusal(part2(&parse("2 2 2").unwrap())).ends_with("not a multiple of three"));
}
