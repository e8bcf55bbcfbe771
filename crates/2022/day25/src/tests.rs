use advent_puzzle::testing::refusal;

use super::*;

fn sum(input: &str) -> String {
    part1(&parse(input).unwrap())
}

#[test]
fn carries_go_both_ways() {
    assert_eq!(["2\n2", "=\n=", "1=\n-2", "10\n-1"].map(sum), ["1-", "-1", "0", "1"]);
}

#[test]
fn numbers_may_be_any_length() {
    assert_eq!(sum(&format!("{}\n1", "2".repeat(99))), format!("1{}", "=".repeat(99)));
}

#[test]
fn refuses_other_digits() {
    assert!(refusal(parse("1\n3")).starts_with("line 2, column 1"));
}
