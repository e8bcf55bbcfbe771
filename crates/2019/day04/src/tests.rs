use advent_puzzle::testing::refusal;

use super::*;

fn answers(input: &str) -> (u32, u32) {
    let passwords = parse(input).unwrap();
    (part1(&passwords), part2(&passwords))
}

#[test]
fn both_ends_count() {
    assert_eq!(answers("555566-555569"), (4, 1));
}

#[test]
fn only_six_digits_count() {
    // 84 of the 3,003 have six different digits.
    assert_eq!(answers("0-99999999").0, 3003 - 84);
    assert_eq!(answers("11-99999"), (0, 0));
}

#[test]
fn a_backward_range_is_refused() {
    assert_eq!(refusal(parse("9-1")), "line 1, column 1: this range ends before it starts");
}
