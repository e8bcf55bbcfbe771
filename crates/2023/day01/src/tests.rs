use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn one_digit_is_both_first_and_last() {
    assert_eq!(part1(&parse("snow4ball\n9x0y3").unwrap()), Ok(44 + 93));
}

#[test]
fn words_may_share_a_letter() {
    assert_eq!(part2(&parse("sevenine\n3fiveight").unwrap()), Ok(79 + 38));
}

#[test]
fn a_line_needs_a_digit() {
    assert_eq!(
        refusal(part1(&parse("1\nsix").unwrap())),
        "line 2, column 1: this line has no digit"
    );
}
