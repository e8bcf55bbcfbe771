use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn types_come_before_cards() {
    let hands =
        parse("22222 1000000\n33332 100000\n44433 10000\n55523 1000\n66773 100\n88234 10\nAKQT9 1")
            .unwrap();
    assert_eq!(part1(&hands), 7_654_321);
}

#[test]
fn jokers_are_wild_but_weak() {
    let hands = parse("JJJJJ 1\n2222J 10\nAAAAK 100").unwrap();
    assert_eq!((part1(&hands), part2(&hands)), (213, 132));
}

#[test]
fn equal_hands_each_have_a_rank() {
    assert_eq!(part1(&parse("23456 10\n23456 1").unwrap()), 12);
}

#[test]
fn a_hand_has_five_cards() {
    assert!(refusal(parse("2345 1")).starts_with("line 1, column 5: expected a card"));
}
