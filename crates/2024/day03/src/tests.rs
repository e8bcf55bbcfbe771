use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn only_whole_instructions_count() {
    let memory = "mul(1000,2)mul(0001,2)mul(-3,2)mul(3, 2)émmul(mul(999,2)mul(5,\n5)";
    assert_eq!(part1(&parse(memory).unwrap()), 1998);
}

#[test]
fn a_switch_lasts_across_lines() {
    let program = parse("mul(1,1)don't()\nmul(10,1)do(mul(100,1)do()mul(100,10)").unwrap();
    assert_eq!((part1(&program), part2(&program)), (1111, 1001));
}

#[test]
fn other_text_is_refused() {
    assert!(refusal(parse("mulled wine")).contains("no instruction"));
}
