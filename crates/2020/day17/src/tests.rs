use std::collections::HashSet;

use advent_automata::plain::step_set;
use advent_grid::PointN;
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn boot_every_cube<const N: usize>(slice: &Grid<bool>) -> usize {
    let mut active: HashSet<_> = slice.find_all(|&on| on).map(PointN::<N>::in_plane).collect();
    for _ in 0..6 {
        active = step_set(&active, PointN::neighbours, |on, count| count == 3 || on && count == 2);
    }
    active.len()
}

#[test]
fn a_square_is_still_and_a_pair_dies() {
    let slice = parse("##...........\n##.........##").unwrap();
    assert_eq!((part1(&slice), part2(&slice)), (4, 4));
}

#[test]
fn refuses_a_strange_ragged_or_huge_slice() {
    assert_eq!(refusal(parse("#.\n.o")), "line 2, column 2: expected `#` or `.`, found `o`");
    assert!(refusal(parse("#.\n.")).starts_with("line 2, column 2: expected a row as long"));
    assert_eq!(refusal(parse(&"#".repeat(501))), "the slice has a side of 501; the limit is 500");
}

#[test]
fn agrees_with_stepping_every_cube() {
    for_samples(&DAY, 4, |input| {
        let slice = parse(input).unwrap();
        assert_eq!(part1(&slice), boot_every_cube::<3>(&slice));
        assert_eq!(part2(&slice), boot_every_cube::<4>(&slice));
    });
}
