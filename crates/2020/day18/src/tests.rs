use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> (u128, u128) {
    let homework = parse(input).unwrap();
    (part1(&homework).unwrap(), part2(&homework).unwrap())
}

fn left_to_right(flat: &str) -> u128 {
    let Some(at) = flat.rfind(['+', '*']) else { return flat.trim().parse().unwrap() };
    let (left, right) = (left_to_right(&flat[..at]), left_to_right(&flat[at + 1..]));
    if flat[at..].starts_with('+') { left + right } else { left * right }
}

fn addition_first(flat: &str) -> u128 {
    flat.split('*').map(left_to_right).product()
}

fn rewrite(line: &str, flat: fn(&str) -> u128) -> u128 {
    let Some((before, after)) = line.split_once(')') else { return flat(line) };
    let (before, inside) = before.rsplit_once('(').unwrap();
    rewrite(&format!("{before}{}{after}", flat(inside)), flat)
}

#[test]
fn the_two_rules_differ() {
    assert_eq!(solve("3 * 4 + 5\n(2 * 2 + 1) * 3 + 1\n7"), (17 + 16 + 7, 27 + 24 + 7));
}

#[test]
fn numbers_may_be_long_and_spacing_free() {
    assert_eq!(solve("10*( 200  +3 )+ 0"), (2030, 2030));
}

#[test]
fn an_overflow_spoils_one_part_alone() {
    let homework = parse("1\n4294967296 * 1 + 4294967296").unwrap();
    assert_eq!(part1(&homework), Ok((1 << 33) + 1));
    assert_eq!(
        refusal(part2(&homework)),
        "line 2, column 1: a line's value must be below 18446744073709551615"
    );
    assert_eq!(solve("4294967296 * 4294967296 * 0"), (0, 0));
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("{}6{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(solve(&nested(10_000)), (6, 6));
    assert_eq!(
        refusal(parse(&nested(10_001))),
        "line 1, column 10001: brackets may nest 10000 deep"
    );
}

#[test]
fn refuses_malformed_expressions() {
    for (input, error) in [
        ("(1 + 2\n3)", "line 1, column 7: the line ends with a `(` still open"),
        ("1 + 2)", "line 1, column 6: this `)` closes nothing"),
        ("1 +", "line 1, column 4: expected a number or `(`, found the end of the input"),
        ("()", "line 1, column 2: expected a number or `(`, found `)`"),
        ("1 2", "line 1, column 3: expected `+`, `*` or `)`, found `2`"),
        ("1 - 2", "line 1, column 3: expected `+`, `*` or `)`, found `-`"),
    ] {
        assert_eq!(refusal(parse(input)), error);
    }
}

#[test]
fn agrees_with_rewriting_innermost_brackets() {
    for_samples(&DAY, 3, |input| {
        let sum = |flat| input.lines().map(|line| rewrite(line, flat)).sum();
        assert_eq!(solve(input), (sum(left_to_right), sum(addition_first)));
    });
}
