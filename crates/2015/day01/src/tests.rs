use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_first_visit_to_the_basement_counts() {
    let directions = parse("(()))())((((").unwrap();
    assert_eq!((part1(&directions), part2(&directions)), (2, Ok(5)));
}

#[test]
fn refuses_other_characters_and_a_walk_above_ground() {
    assert_eq!(refusal(part2(&parse("(()(").unwrap())), "Santa never enters the basement");
    assert!(refusal(parse("((]")).starts_with("line 1, column 3: expected"));
}
