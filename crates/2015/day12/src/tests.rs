use advent_puzzle::testing::refusal;

use super::*;

fn sums(input: &str) -> (i128, i128) {
    let document = parse(input).unwrap();
    (part1(&document), part2(&document))
}

#[test]
fn only_a_value_of_the_object_itself_makes_it_red() {
    assert_eq!(sums(r#"{"red":1,"a":["red",2],"b":{"c":{"d":4},"e":"red"},"f":8}"#), (15, 11));
}

#[test]
fn strings_hide_digits_and_brackets() {
    assert_eq!(sums(r#"["7\"]é", {"9": -3, "x": "r\u0065d"}, null, [ ], 5]"#), (2, 5));
    assert_eq!(sums("{\n  \"a\" : 1 ,\n  \"b\": true\n}"), (1, 1));
}

#[test]
fn refuses_fractions_and_deep_or_broken_nesting() {
    assert!(refusal(parse("[1.5]")).starts_with("line 1, column 3: expected `]`"));
    assert!(refusal(parse("[1,]")).starts_with("line 1, column 4: expected a value"));
    assert!(refusal(parse(&"[".repeat(9999))).ends_with("the limit of 200"));
}
