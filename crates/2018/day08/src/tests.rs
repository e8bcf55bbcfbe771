use advent_puzzle::testing::refusal;

use super::*;

/// A chain of nodes that each pick their child twice.
fn doubling(parents: usize) -> String {
    format!("{}0 1 1{}", "1 2 ".repeat(parents), " 1 1".repeat(parents))
}

#[test]
fn entries_that_pick_no_child_add_nothing() {
    let root = parse("2 5 0 1 7 0 2 20 30 0 2 2 3 1").unwrap();
    assert_eq!((part1(&root), part2(&root)), (65, Ok(107)));
}

#[test]
fn values_and_depth_are_limited() {
    assert_eq!(part2(&parse(&doubling(127)).unwrap()), Ok(1 << 127));
    assert!(refusal(part2(&parse(&doubling(999)).unwrap())).ends_with("128 bits"));
    assert!(refusal(parse(&doubling(1000))).ends_with("more than 1000 deep"));
}

#[test]
fn the_counts_must_match_the_numbers() {
    assert!(refusal(parse("0 4000000000 1")).starts_with("line 1, column 15"));
    assert!(refusal(parse("0 1 1 1")).starts_with("line 1, column 6"));
}
