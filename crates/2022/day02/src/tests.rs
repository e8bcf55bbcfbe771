use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn scores_every_kind_of_round() {
    let kinds = ["A X", "A Y", "A Z", "B X", "B Y", "B Z", "C X", "C Y", "C Z"];
    let rounds = kinds.map(|kind| parse(kind).unwrap());
    assert_eq!(rounds.each_ref().map(|round| part1(round)), [4, 8, 3, 1, 5, 9, 7, 2, 6]);
    assert_eq!(rounds.each_ref().map(|round| part2(round)), [3, 4, 8, 1, 5, 9, 2, 6, 7]);
}

#[test]
fn refuses_a_fourth_shape() {
    assert_eq!(refusal(parse("A X\nD X")), "line 2, column 1: expected `A`, `B` or `C`, found `D`");
}
