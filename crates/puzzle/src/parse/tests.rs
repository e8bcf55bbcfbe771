use nom::branch::alt;
use nom::error::context;
use nom::sequence::{preceded, separated_pair};

use super::*;

fn refusal<'a, T: std::fmt::Debug>(parser: impl TextParser<'a, T>, input: &'a str) -> String {
    parse_all(parser, input).unwrap_err().to_string()
}

#[test]
fn numbers_reach_the_ends_of_their_types() {
    assert_eq!(parse_all(number, "18446744073709551615"), Ok(u64::MAX));
    assert_eq!(parse_all(number, "-9223372036854775808"), Ok(i64::MIN));
    assert_eq!(parse_all(number, "+000000000000000000000127"), Ok(i8::MAX));
}

#[test]
fn a_number_out_of_range_states_the_range() {
    assert_eq!(
        refusal(number::<u8>, "256"),
        "line 1, column 1: expected a number from 0 to 255, found `256`"
    );
    assert!(refusal(number::<u64>, "18446744073709551617").contains("to 18446744073709551615"));
    assert!(refusal(number_in(-3..=-1), "0").contains("from -3 to -1"));
    assert!(refusal(number::<u8>, "-1").contains("expected a number, found `-1`"));
}

#[test]
fn a_bad_line_gives_its_own_error() {
    let numbers = || lines(number::<u8>);
    assert_eq!(refusal(numbers(), "1\né"), "line 2, column 1: expected a number, found `é`");
    assert_eq!(
        refusal(numbers(), "1\n2;3"),
        "line 2, column 2: expected the end of the line, found `;`"
    );
    assert_eq!(
        refusal(numbers(), "1\n\n3"),
        "line 3, column 1: expected the end of the input, found `3`"
    );
}

#[test]
fn sections_and_paragraphs_compose() {
    let sections = separated_pair(lines(word), blank_line, separated(",", number::<u8>));
    assert_eq!(parse_all(sections, "a\nb\n\n1,2\n"), Ok((vec!["a", "b"], vec![1, 2])));
    assert_eq!(
        parse_all(paragraphs(lines(word)), "a\n\nb\nc"),
        Ok(vec![vec!["a"], vec!["b", "c"]])
    );
    assert!(refusal(paragraphs(word), "a\nb").contains("line 2, column 1: expected a blank line"));
}

#[test]
fn a_choice_reports_its_name_or_the_branch_that_got_furthest() {
    let step = || {
        let choices = (preceded(literal("up "), number::<u8>), preceded(literal("down "), number));
        context("`up` or `down`", alt(choices))
    };
    assert!(refusal(step(), "left 1").ends_with("expected `up` or `down`, found `left`"));
    assert!(refusal(step(), "up x").ends_with("column 4: expected a number, found `x`"));
}

#[test]
fn control_characters_are_quoted_as_text() {
    assert!(refusal(word, "\x1b[2J").ends_with("found `\\u{1b}`"));
}

#[test]
fn a_literal_is_refused_at_the_first_character_that_differs() {
    for (input, expected) in [
        ("x", "line 1, column 1: expected `###\\n#..# é`, found `x`"),
        ("###", "line 1, column 4: expected another line, found the end of the input"),
        ("####", "line 1, column 4: expected the end of the line, found `#`"),
        ("###\n.", "line 2, column 1: expected `#..# é`, found `.`"),
        ("###\n#.B#", "line 2, column 3: expected `.` as part of `#..# é`, found `B`"),
        ("###\n#..##", "line 2, column 5: expected a space as part of `#..# é`, found `#`"),
        ("###\n#..# è", "line 2, column 6: expected `é` as part of `#..# é`, found `è`"),
    ] {
        assert_eq!(refusal(literal("###\n#..# é"), input), expected);
    }
}

#[test]
fn a_context_speaks_for_a_wrong_first_word_and_for_a_choice() {
    let order = || context("an order", literal("turn left"));
    assert!(refusal(order(), "tune left").ends_with("column 1: expected an order, found `tune`"));
    assert!(refusal(order(), "turn loft").contains("column 7: expected `e` as part of"));

    let turn = context("a turn", alt((literal("turn left"), literal("turn right"))));
    assert!(refusal(turn, "turn rihgt").ends_with("column 1: expected a turn, found `turn`"));
}
