use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn counts_each_way_once() {
    let onsen = parse("u, uu, u, uug\n\nuuuu\nuuug\nug").unwrap();
    assert_eq!((part1(&onsen), part2(&onsen)), (2, Ok(5 + 1)));
}

#[test]
fn only_part_2_can_overflow() {
    let onsen = parse(&format!("u, uu\n\n{}", "u".repeat(200))).unwrap();
    assert_eq!(part1(&onsen), 1);
    assert!(refusal(part2(&onsen)).contains("64 bits"));
}

#[test]
fn refuses_other_colours_and_long_towels() {
    assert!(refusal(parse("u, x\n\nu")).starts_with("line 1, column 4"));
    assert!(refusal(parse(&format!("{}\n\nu", "u".repeat(101)))).contains("at most 100"));
}
