use advent_puzzle::testing::refusal;

use super::*;

fn solve(input: &str) -> (u64, u128) {
    let schematic = parse(input).unwrap();
    (part1(&schematic), part2(&schematic))
}

#[test]
fn equal_numbers_count_apart_and_do_not_wrap() {
    assert_eq!(solve("12...9\n7.*...\n...12."), (24, 144));
}

#[test]
fn a_gear_has_exactly_two_numbers() {
    assert_eq!(solve("2*3*5\n....7"), (17, 6));
}

#[test]
fn numbers_are_limited() {
    assert_eq!(
        refusal(parse("*4294967296")),
        "line 1, column 2: this number does not fit in 32 bits"
    );
}
