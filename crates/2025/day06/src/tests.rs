use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn trailing_spaces_make_no_difference() {
    for input in [" 2 705\n31 8  \n*  +  ", " 2 705\n31 8\n*  +", " 2 705  \n31 8\n*  +     "] {
        let sheet = parse(input).unwrap();
        assert_eq!((part1(&sheet), part2(&sheet)), (Ok(62 + 713), Ok(3 * 21 + 78 + 5)));
    }
}

#[test]
fn refuses_what_is_no_problem() {
    for (input, cause) in [
        ("1 2\n+", "line 2, column 3: a problem needs one operator"),
        ("1 2\n345\n+", "line 3, column 1: a problem needs one number in each row"),
        ("1\n2", "line 2, column 1: digits stand above a last row of operators"),
    ] {
        assert_eq!(refusal(parse(input)), cause);
    }
}

#[test]
fn the_parts_overflow_separately() {
    let sheet = parse(&format!("{}\n+", "1".repeat(30))).unwrap();
    assert!(refusal(part1(&sheet)).contains("overflows"));
    assert_eq!(part2(&sheet), Ok(30));
}
