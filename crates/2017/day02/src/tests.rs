use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn rows_may_differ_in_length_and_spacing() {
    let rows = parse("35\t11\t7\n13  39").unwrap();
    assert_eq!((part1(&rows), part2(&rows)), (28 + 26, Ok(5 + 3)));
}

#[test]
fn equal_numbers_divide_and_zero_is_a_multiple() {
    assert_eq!(part2(&parse("6 7 6\n0 4").unwrap()), Ok(1));
}

#[test]
fn a_row_needs_exactly_one_pair() {
    let error = |input| refusal(part2(&parse(input).unwrap()));
    assert_eq!(error("2 4\n0 0"), "line 2, column 1: no number in the row divides another");
    assert_eq!(error("2 4 6"), "line 1, column 1: several pairs in the row divide evenly");
}

#[test]
fn bad_rows_are_refused() {
    assert_eq!(refusal(parse("2 x")), "line 1, column 3: expected a number, found `x`");
    let error = refusal(parse(&["1"; 1001].join(" ")));
    assert_eq!(error, "line 1, column 1: the row has over 1000 numbers");
}
