use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn ranges_may_nest_and_touch() {
    let inventory = parse("20-40\n25-26\n40-41\n43-43\n\n19\n20\n41\n42\n43").unwrap();
    assert_eq!((part1(&inventory), part2(&inventory)), (3, 23));
}

#[test]
fn every_id_may_be_fresh() {
    assert_eq!(part2(&parse("0-18446744073709551615\n\n1").unwrap()), 1 << 64);
}

#[test]
fn a_range_runs_upwards() {
    assert_eq!(refusal(parse("9-3\n\n1")), "line 1, column 1: this range ends before it starts");
}
