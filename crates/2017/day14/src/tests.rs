use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::refusal;

use super::fast::regions;
use super::*;

#[test]
fn corners_and_opposite_edges_do_not_touch() {
    assert_eq!(regions(&[0b101, 0b010]), 3);
    assert_eq!(regions(&[0b101, 0b111, 0b101, 0b111]), 1);
    assert_eq!(regions(&[1 << 127 | 1, 1 << 127]), 2);
}

#[test]
fn runs_agree_with_the_flood_fill() {
    let disk = parse("mistletoe").unwrap();
    assert_eq!((part1(&disk), part2(&disk)), (part1_plain(&disk), part2_plain(&disk)));
}

#[test]
fn every_instruction_set_gives_the_same_row() {
    on_every_level(|| assert_eq!(fast::hash("ivy-7").to_be_bytes(), knot::hash(b"ivy-7")));
}

#[test]
fn the_key_is_one_short_line() {
    assert!(refusal(parse("ivy\nfir")).starts_with("line 2, column 1: expected"));
    assert_eq!(refusal(parse(&"x".repeat(1001))), "the key has over 1000 characters");
}
