use advent_grid::Direction;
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
        let (mut seen, mut best) = (0, 0);
        for (tree, height) in grid.iter() {
            let line = |way: Direction| {
                (1..).map(move |n| tree + way.step() * n).map_while(|at| grid.get(at))
            };
            let ends =
                Direction::ALL.map(|way| (line(way).position(|h| h >= height), line(way).count()));
            seen += usize::from(ends.iter().any(|end| end.0.is_none()));
            best = ends
                .iter()
                .map(|end| end.0.map_or(end.1, |at| at + 1))
                .product::<usize>()
                .max(best);
        }
        let forest = parse(&grid.to_string()).unwrap();
        assert_eq!((part1(&forest), part2(&forest)), (seen, best as u64));
    });
}
