use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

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
    for_samples(&DAY, 3, |input| {
        let map = parse(input).unwrap();
        let leg = |&[a, b]: &[usize; 2]| i64::from(map.distances[&(a.min(b), a.max(b))]);
        let lengths =
            (0..8).permutations(8).map(|route| route.array_windows().map(leg).sum::<i64>());
        assert_eq!(lengths.minmax().into_option(), part1(&map).ok().zip(part2(&map).ok()));
    });
}
