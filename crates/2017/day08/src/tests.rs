use advent_puzzle::testing::refusal;

use super::*;

fn run(input: &str) -> (i64, i64) {
    let program = parse(input).unwrap();
    (part1(&program), part2(&program))
}

#[test]
fn each_comparison_passes_what_it_should() {
    for (sign, passed) in [("<", 4), ("<=", 6), ("==", 2), ("!=", 5), (">=", 3), (">", 1)] {
        let input =
            format!("x inc 1 if z {sign} -1\nx inc 2 if z {sign} 0\nx dec -4 if z {sign} 1");
        assert_eq!(run(&input).0, passed, "{sign}");
    }
}

#[test]
fn a_register_that_is_only_tested_holds_zero() {
    assert_eq!(run("x dec 3 if y == 0"), (0, 0));
    assert_eq!(run("x inc 6 if x == 0\nx dec 9 if x > 5"), (-3, 6));
}

#[test]
fn values_may_outgrow_the_numbers_in_instructions() {
    assert_eq!(run(&"x dec -2147483648 if x >= 0\n".repeat(2)), (1 << 32, 1 << 32));
}

#[test]
fn unknown_words_are_refused() {
    assert!(refusal(parse("x mul 2 if y > 0")).starts_with("line 1, column 3: expected `inc` or"));
    assert!(refusal(parse("x inc 2 if y = 0")).starts_with("line 1, column 14: expected a comp"));
}
