use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

#[test]
fn a_route_needs_no_way_back() {
    let map = parse("A to B = 1\nB to C = 2\nC to D = 4\nB to D = 8").unwrap();
    assert_eq!((part1(&map), part2(&map)), (Ok(7), Ok(13)));
}

#[test]
fn refuses_a_fork_and_a_contradiction() {
    let fork = parse("A to B = 1\nA to C = 1\nA to D = 1").unwrap();
    assert_eq!(refusal(part1(&fork)), "no route visits every place once");
    assert!(refusal(parse("A to B = 1\nB to A = 2")).starts_with("line 2, column 1: B and A"));
}

#[test]
fn agrees_with_trying_every_order() {
    let check = |input: &str| {
        let map = parse(input).unwrap();
        assert_eq!(part1(&map), Ok(part1_plain(&map).unwrap()));
        assert_eq!(part2(&map), Ok(part2_plain(&map).unwrap()));
    };
    for_samples(&DAY, 1, check);
    for_small_samples(&DAY, 50, check);
}
