use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_tree_of_equal_height_blocks_the_view() {
    let forest = parse("7777\n7717\n7777").unwrap();
    assert_eq!((part1(&forest), part2(&forest)), (10, 2));
}

#[test]
fn sides_are_limited() {
    assert!(refusal(parse(&"1".repeat(30_001))).contains("the limit is 30000"));
}

#[test]
fn agrees_with_looking_from_each_tree() {
    for_seeds(40, |rng| {
        let grid = Grid::from_fn(rng.usize(1..15), rng.usize(1..15), |_| rng.u8(..10));
        let forest = parse(&grid.to_string()).unwrap();
        assert_eq!((part1(&forest), part2(&forest)), (part1_plain(&forest), part2_plain(&forest)));
    });
}
