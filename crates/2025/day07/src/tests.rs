use advent_puzzle::Part;
use advent_puzzle::testing::{last_frame, refusal};

use super::*;

#[test]
fn splitters_may_touch_each_other_and_the_edge() {
    let input = ".^.\n.S.\n.^.\n^^^\n.^.";
    let manifold = parse(input).unwrap();
    assert_eq!((part1(&manifold), part2(&manifold)), (4, Ok(6)));
    assert_eq!(last_frame(&DAY, input, Part::One).count, "4");
    assert_eq!(last_frame(&DAY, input, Part::Two).count, "6");
}

#[test]
fn only_part_2_can_overflow() {
    let manifold = parse(&format!(".S.{}", "\n.^.\n^.^".repeat(130))).unwrap();
    assert_eq!(part1(&manifold), 390);
    assert!(refusal(part2(&manifold)).contains("128 bits"));
}

#[test]
fn there_is_one_source() {
    assert!(refusal(parse("SS")).contains("a second `S`"));
}
