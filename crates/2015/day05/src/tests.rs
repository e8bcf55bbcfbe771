use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn each_old_rule_can_spoil_a_string() {
    let nice = ["balloon", "bell", "reindeer", "cabooses", "oriental"]
        .map(|text| part1(&parse(text).unwrap()));
    assert_eq!(nice, [1, 0, 1, 0, 0]);
}

#[test]
fn a_pair_may_not_overlap_its_repeat() {
    let nice =
        ["zzz", "zzzz", "banana", "gag", "murmur", "a"].map(|text| part2(&parse(text).unwrap()));
    assert_eq!(nice, [0, 1, 1, 0, 0, 0]);
}

#[test]
fn pairs_do_not_carry_over_between_strings() {
    assert_eq!(part2(&parse("mnmop\nxxmnm").unwrap()), 0);
}

#[test]
fn refuses_capitals() {
    assert!(refusal(parse("elf\nSanta")).starts_with("line 2, column 1: expected a lower-case"));
}
