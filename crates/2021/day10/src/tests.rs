use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (u64, u128) {
    let scores = parse(input).unwrap();
    (part1(&scores), part2(&scores).unwrap())
}

#[test]
fn scores_corrupt_and_incomplete_lines_but_not_whole_ones() {
    assert_eq!(solve("(]>\n<>[]\n[{()\n{<}"), (57 + 1197, 3 * 5 + 2));
}

#[test]
fn a_closer_with_nothing_open_is_corrupt() {
    assert_eq!(solve(")\n<>>\n("), (3 + 25137, 1));
}

#[test]
fn an_even_number_of_scores_has_no_middle() {
    let scores = parse("(\n[\n<)").unwrap();
    assert_eq!(part1(&scores), 3);
    assert_eq!(refusal(part2(&scores)), "2 lines are incomplete, so no score is in the middle");
}

#[test]
fn only_the_middle_score_must_fit() {
    let deep = "<".repeat(56);
    assert_eq!(solve(&format!("{deep}\n(\n{}", &deep[1..])), (0, 5_u128.pow(55) - 1));
    assert_eq!(refusal(part2(&parse(&deep).unwrap())), "the middle score does not fit in 128 bits");
}

#[test]
fn brackets_may_nest_deeply() {
    assert_eq!(solve(&("(".repeat(100_000) + &")".repeat(99_999))), (0, 1));
}

#[test]
fn refuses_other_characters_even_after_a_fault() {
    assert_eq!(refusal(parse("(é")), "line 1, column 2: expected the end of the line, found `é`");
    assert_eq!(refusal(parse("(]x")), "line 1, column 3: expected the end of the line, found `x`");
}

#[test]
fn agrees_with_striking_out_pairs() {
    for_samples(&DAY, 8, |input| {
        let (mut penalties, mut completions) = (0, Vec::new());
        for mut line in input.lines().map(String::from) {
            while let Some(pair) = ["()", "[]", "{}", "<>"].iter().find(|&pair| line.contains(pair))
            {
                line = line.replace(pair, "");
            }
            if let Some(kind) = line.chars().find_map(|bracket| ")]}>".find(bracket)) {
                penalties += [3, 57, 1197, 25137][kind];
            } else {
                let digits =
                    line.chars().rev().map(|bracket| " ([{<".find(bracket).unwrap()).join("");
                completions.push(u128::from_str_radix(&digits, 5).unwrap());
            }
        }
        completions.sort_unstable();
        let expected = (penalties, completions[completions.len() / 2]);
        assert_eq!(solve(input), expected);
    });
}
