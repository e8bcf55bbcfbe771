use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn a_fault_has_its_place() {
    assert!(refusal(parse("1\nx")).starts_with("line 2, column 1"));
}
