use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (u128, u128) {
    let report = parse(input).unwrap();
    (part1(&report).unwrap(), part2(&report))
}

#[test]
fn ties_keep_ones_for_oxygen_and_zeros_for_carbon_dioxide() {
    assert_eq!(solve("110\n111\n100\n010\n001"), (0b110, 0b111));
}

#[test]
fn a_column_that_all_agree_on_drops_nothing() {
    assert_eq!(solve("101\n110\n110"), (0b110, 0b110 * 0b101));
}

#[test]
fn a_tied_column_spoils_part_one_alone() {
    let report = parse("10\n11").unwrap();
    assert_eq!(refusal(part1(&report)), "column 2 has as many ones as zeros");
    assert_eq!(part2(&report), 6);
}

#[test]
fn numbers_may_fill_64_bits() {
    assert_eq!(solve(&"1".repeat(64)), (0, u128::from(u64::MAX).pow(2)));
    assert_eq!(
        refusal(parse(&"1".repeat(65))),
        "line 1, column 1: a number may have at most 64 bits"
    );
}

#[test]
fn refuses_ragged_lines() {
    assert_eq!(
        refusal(parse("101\n10")),
        "line 2, column 3: expected `0` or `1`, found the end of the input"
    );
    assert_eq!(
        refusal(parse("101\n1011")),
        "line 2, column 4: expected the end of the line, found `1`"
    );
}

#[test]
fn agrees_with_working_on_text() {
    let commoner = |lines: &[&str], column: usize| {
        let ones = lines.iter().filter(|line| line.as_bytes()[column] == b'1').count();
        2 * ones >= lines.len()
    };
    for_samples(&DAY, 8, |input| {
        let lines = input.lines().collect_vec();
        let [(gamma, oxygen), (epsilon, carbon)] = [false, true].map(|rarer| {
            let (mut rate, mut left) = (0, lines.clone());
            for column in 0..12 {
                rate = 2 * rate + u128::from(commoner(&lines, column) != rarer);
                if left.len() > 1 {
                    let kept = commoner(&left, column) != rarer;
                    left.retain(|line| (line.as_bytes()[column] == b'1') == kept);
                }
            }
            (rate, u128::from_str_radix(left[0], 2).unwrap())
        });
        assert_eq!(solve(input), (gamma * epsilon, oxygen * carbon));
    });
}
