use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

#[test]
fn counts_each_way_once() {
    let onsen = parse("u, uu, u, uug\n\nuuuu\nuuug\nug").unwrap();
    assert_eq!((part1(&onsen), part2(&onsen)), (2, Ok(5 + 1)));
}

#[test]
fn only_part_2_can_overflow() {
    let input = format!("u, uu\n\n{}", "u".repeat(200));
    let onsen = parse(&input).unwrap();
    assert_eq!(part1(&onsen), 1);
    assert!(refusal(part2(&onsen)).contains("64 bits"));
}

#[test]
fn refuses_other_colours_and_long_towels() {
    assert!(refusal(parse("u, x\n\nu")).starts_with("line 1, column 4"));
    assert!(refusal(parse(&format!("{}\n\nu", "u".repeat(101)))).contains("at most 100"));
}

#[test]
fn the_trie_agrees_with_the_set() {
    let agree = |input: &str| {
        let onsen = parse(input).unwrap();
        assert_eq!(onsen.count_ways().unwrap(), fast::ways(&onsen));
    };
    for_small_samples(&DAY, 200, agree);
    for_samples(&DAY, 1, agree);
}
