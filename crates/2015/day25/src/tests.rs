use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn agrees_with_filling_the_table() {
    let mut code = FIRST_CODE;
    for diagonal in 1..40 {
        for column in 1..=diagonal {
            assert_eq!(part1(&Cell { row: diagonal + 1 - column, column }), code);
            code = code * MULTIPLIER % MODULUS;
        }
    }
}

#[test]
fn there_is_no_row_zero() {
    for_samples(&DAY, 1, |input| {
        let (start, _) = input.split_once("row ").unwrap();
        let fault = refusal(parse(&format!("{start}row 0, column 7.")));
        assert!(fault.contains("expected a number from 1 to 1000000000"));
    });
}
