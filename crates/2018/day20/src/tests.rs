use advent_puzzle::testing::refusal;

use super::*;

fn rooms_and_farthest(input: &str) -> (usize, usize) {
    let base = parse(input).unwrap();
    (base.rooms.len(), part1(&base))
}

#[test]
fn branches_that_end_apart_all_go_on() {
    assert_eq!(rooms_and_farthest("^(EEE|W)SS$"), (9, 5));
    assert_eq!(rooms_and_farthest("^((E|W)|NN)N$"), (8, 3));
    assert_eq!(rooms_and_farthest("^EE|S$"), (4, 2));
    assert_eq!(rooms_and_farthest("^$"), (1, 0));
}

#[test]
fn a_later_door_may_shorten_the_way() {
    assert_eq!(rooms_and_farthest("^EESWWN$"), (6, 3));
}

#[test]
fn routes_that_meet_are_merged() {
    assert_eq!(rooms_and_farthest(&format!("^{}$", "(E|S)".repeat(60))), (61 * 62 / 2, 60));
}

#[test]
fn nesting_is_not_limited_by_the_stack() {
    let base = parse(&format!("^{}{}$", "(E".repeat(50_000), ")".repeat(50_000))).unwrap();
    assert_eq!((part1(&base), part2(&base)), (50_000, 49_001));
}

#[test]
fn brackets_must_match() {
    assert_eq!(refusal(parse("^E)$")), "line 1, column 3: this bracket closes nothing");
    assert_eq!(refusal(parse("^(E$")), "line 1, column 4: a bracket is still open");
    assert!(refusal(parse("^Ex$")).starts_with("line 1, column 3"));
}
