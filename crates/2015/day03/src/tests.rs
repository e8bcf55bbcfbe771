use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_couriers_share_their_houses() {
    let arrows = parse(">>><^").unwrap();
    assert_eq!((part1(&arrows), part2(&arrows)), (5, 4));
}

#[test]
fn refuses_other_characters() {
    assert!(refusal(parse("><x")).starts_with("line 1, column 3: expected"));
}
