use advent_puzzle::testing::refusal;

use super::*;

fn is_in_order(left: &str, right: &str) -> Result<bool> {
    part1(&parse(&format!("{left}\n{right}"))?).map(|sum| sum == 1)
}

#[test]
fn numbers_compare_by_value_and_stand_for_lists() {
    assert_eq!(is_in_order("[99]", "[100]"), Ok(true));
    assert_eq!(is_in_order("[[[5]],1]", "[5,0]"), Ok(false));
    assert_eq!(is_in_order("[5,9]", "[[5,0],0]"), Ok(true));
    assert_eq!(is_in_order("[0]", "[[[]]]"), Ok(false));
}

#[test]
fn dividers_go_before_their_equals() {
    assert_eq!(part2(&parse("[2]\n[1,9]\n\n[6,0]\n[[],7]").unwrap()), 3 * 5);
}

#[test]
fn refuses_ties_and_bad_nesting() {
    assert!(refusal(is_in_order("[5]", "[[5]]")).contains("neither packet comes first"));
    assert!(refusal(is_in_order("[5,]", "[]")).starts_with("line 1, column 4"));
    assert!(refusal(parse(&"[".repeat(9999))).contains("only 500 deep"));
}
