use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_sides_may_come_in_any_order() {
    let presents = parse("7x2x5\n5x7x2").unwrap();
    assert_eq!((part1(&presents), part2(&presents)), (2 * 128, 2 * 84));
}

#[test]
fn huge_boxes_add_up_past_64_bits() {
    let presents = parse(&["1000000x1000000x1000000"; 20].join("\n")).unwrap();
    assert_eq!(part2(&presents), 20_000_000_000_080_000_000);
}

#[test]
fn a_box_has_three_sides() {
    assert!(refusal(parse("1x2x3\n4x5")).starts_with("line 2, column 4: expected `x`"));
}
