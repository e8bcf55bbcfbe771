use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_finger_stays_on_the_keys_and_goes_on_from_the_last() {
    let document = parse("UURR\nDDD\nLRRD\nUUUUL").unwrap();
    assert_eq!([part1(&document), part2(&document)], ["3992", "7DD1"]);
}

#[test]
fn refuses_other_moves() {
    assert!(refusal(parse("UD\nLN")).starts_with("line 2, column 2: expected"));
}
