use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn a_line_takes_in_the_squares_between() {
    let roofs = parse("...k..k...").unwrap();
    assert_eq!((part1(&roofs), part2(&roofs)), (2, 10));
}

#[test]
fn frequencies_must_match_exactly() {
    let roofs = parse(".k.\n.K.\n...").unwrap();
    assert_eq!((part1(&roofs), part2(&roofs)), (0, 0));
}

#[test]
fn refuses_strange_and_crowded_maps() {
    assert!(refusal(parse(".?")).starts_with("line 1, column 2"));
    assert!(refusal(parse(&format!("{0}\n{0}", "k".repeat(1000)))).contains("2000000 pairs"));
}
