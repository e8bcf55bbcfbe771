use advent_puzzle::Part;
use advent_puzzle::testing::{last_frame, refusal};

use super::*;

#[test]
fn a_row_of_boxes_stops_at_the_edge() {
    let input = "@O.O.\n\n>>>>\n>>>>";
    let plan = parse(input).unwrap();
    assert_eq!((part1(&plan), part2(&plan)), (Ok(3 + 4), Ok(6 + 8)));
    assert_eq!(last_frame(&DAY, input, Part::Two).count, "14");
}

#[test]
fn a_diamond_moves_as_one_or_not_at_all() {
    for (top, rise) in [("....", 400), ("#...", 400), ("..#.", 0)] {
        let mut warehouse =
            Warehouse::new(&format!("{top}\n.[].\n[][]\n.[].\n..@.").parse().unwrap());
        let before = warehouse.coordinate_sum();
        warehouse.advance(Direction::Up);
        assert_eq!(before - warehouse.coordinate_sum(), rise);
    }
}

#[test]
fn needs_one_robot_and_arrows() {
    assert!(refusal(parse("@@\n\n<")).contains("a second `@`"));
    assert!(refusal(parse("@.\n\n<x")).starts_with("line 3, column 2"));
}
