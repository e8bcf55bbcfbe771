use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn an_escaped_backslash_starts_no_escape() {
    let strings = parse(r#""\\x41\x4f\\""#).unwrap();
    assert_eq!((part1(&strings), part2(&strings)), (7, 9));
}

#[test]
fn refuses_bad_escapes_and_open_strings() {
    assert!(refusal(parse(r#""a\q""#)).starts_with("line 1, column 4: expected"));
    assert!(refusal(parse(r#""\x4g""#)).starts_with("line 1, column 5: expected a hexadecimal"));
    assert!(refusal(parse(r#""a\""#)).starts_with("line 1, column 5: expected `\"`"));
}
