use advent_puzzle::Part;
use advent_puzzle::testing::{for_samples, for_small_samples, last_frame, refusal};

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
        let map: Grid<u8> = format!("{top}\n.[].\n[][]\n.[].\n..@.").parse().unwrap();
        let mut warehouse = Warehouse::new(map.clone()).unwrap();
        let after = Ok(warehouse.coordinate_sum() - rise);
        assert_eq!(warehouse.follow(&[Direction::Up]), after);
        assert_eq!(fast::coordinate_sum_after(&map, &[Direction::Up]), after);
    }
}

#[test]
fn needs_one_robot_and_arrows() {
    assert!(refusal(parse("@@\n\n<")).contains("a second `@`"));
    assert!(refusal(parse("@.\n\n<x")).starts_with("line 3, column 2"));
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    let agree = |input: &str| {
        let plan = parse(input).unwrap();
        assert_eq!((part1(&plan), part2(&plan)), (part1_plain(&plan), part2_plain(&plan)));
    };
    for_small_samples(&DAY, 200, agree);
    for_samples(&DAY, 2, agree);
}
