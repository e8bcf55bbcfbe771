use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn part_2_starts_with_c_set() {
    let program = parse("cpy 9 a\njnz c 2\ndec a\ncpy a b\ninc a\ndec b\njnz b -2").unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(16), Ok(18)));
}

#[test]
fn there_are_four_registers() {
    assert!(refusal(parse("inc e")).starts_with("line 1, column 5: expected a register"));
}
