use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn fuel_needs_fuel_and_is_never_negative() {
    let masses = parse("300\n2\n0").unwrap();
    assert_eq!((part1(&masses), part2(&masses)), (98, 98 + 30 + 8));
}

#[test]
fn a_mass_has_no_sign() {
    assert_eq!(refusal(parse("5\n-5")), "line 2, column 1: expected a number, found `-5`");
}
