use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn capitals_follow_the_small_letters() {
    let rucksacks = parse("aZab\nZzzc\nAZdA").unwrap();
    assert_eq!((part1(&rucksacks), part2(&rucksacks)), (Ok(1 + 26 + 27), Ok(52)));
}

#[test]
fn exactly_one_kind_is_shared() {
    let rucksacks = parse("aa\nbcbc").unwrap();
    let message = "line 2, column 1: the compartments share 2 kinds of item, not 1";
    assert_eq!(refusal(part1(&rucksacks)), message);
    assert_eq!(refusal(part2(&rucksacks)), "2 rucksacks do not make groups of 3");
    assert!(refusal(part2(&parse("aa\naa\nbb").unwrap())).contains("share 0 kinds"));
}

#[test]
fn compartments_are_equal() {
    assert!(refusal(parse("aba")).starts_with("line 1, column 4: expected another item"));
}
