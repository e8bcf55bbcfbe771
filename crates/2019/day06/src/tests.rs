use advent_puzzle::testing::refusal;
use itertools::Itertools;

use super::*;

#[test]
fn lines_come_in_any_order() {
    let map = parse("b)YOU\na)b\nc)SAN\nCOM)a\nCOM)c").unwrap();
    assert_eq!((part1(&map), part2(&map)), (9, Ok(3)));
    assert_eq!(part2(&parse("COM)YOU\nYOU)a\na)SAN").unwrap()), Ok(2));
}

#[test]
fn a_long_chain_needs_no_stack() {
    let chain = (0..50_000).rev().map(|n| format!("{n}){}", n + 1)).join("\n");
    assert_eq!(part1(&parse(&chain).unwrap()), 25_000 * 50_001);
}

#[test]
fn what_is_no_tree_is_refused() {
    assert_eq!(refusal(parse("a)b\nc)b")), "line 2, column 3: `b` already has an orbit");
    assert_eq!(refusal(parse("a)b\nb)a")), "line 1, column 1: `a` orbits itself");
    assert!(refusal(part2(&parse("a)YOU\nb)SAN").unwrap())).starts_with("no transfers"));
    assert!(refusal(part2(&parse("a)YOU").unwrap())).ends_with("must both be in orbit"));
}
