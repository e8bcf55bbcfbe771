use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn extends_cubes_and_rows_that_add_up_to_zero() {
    let histories = parse("-8 -1 0 1 8\n4 1 0 1 4").unwrap();
    assert_eq!((part1(&histories), part2(&histories)), (Ok(27 + 9), Ok(-27 + 9)));
}

#[test]
fn wild_differences_are_refused() {
    let histories = parse(&("1 -1 ".repeat(100) + "1")).unwrap();
    assert_eq!(
        refusal(part1(&histories)),
        "line 1, column 1: the differences do not fit in 128 bits"
    );
    assert_eq!(
        refusal(parse(&("0 ".repeat(1000) + "0"))),
        "line 1, column 1: a history may have 1000 values"
    );
}

#[test]
fn a_history_must_reach_a_row_of_zeros() {
    assert_eq!(
        refusal(part1(&parse("1 2 3\n1 2 4").unwrap())),
        "line 2, column 1: this history runs out before its differences are all zero"
    );
}
