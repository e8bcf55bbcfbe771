use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> (usize, usize) {
    let groups = parse(input).unwrap();
    (part1(&groups), part2(&groups))
}

fn ask_each_question(input: &str) -> (usize, usize) {
    let asked =
        || input.split("\n\n").flat_map(|group| ('a'..='z').map(move |question| (group, question)));
    (
        asked().filter(|&(group, question)| group.contains(question)).count(),
        asked()
            .filter(|&(group, question)| group.lines().all(|line| line.contains(question)))
            .count(),
    )
}

#[test]
fn counts_unions_and_intersections() {
    assert_eq!(solve("zam\nmaq\nam\n\nx\ny\n\nkz"), (4 + 2 + 2, 2 + 2));
}

#[test]
fn a_repeated_answer_counts_once() {
    assert_eq!(solve(&format!("{}\nr", "qr".repeat(70))), (2, 1));
}

#[test]
fn only_lower_case_letters_are_answers() {
    assert_eq!(
        refusal(parse("ab\nCd")),
        "line 2, column 1: expected a lower-case letter, found `Cd`"
    );
    assert!(refusal(parse("ab\n\ncé")).starts_with("line 3, column 2: expected "));
}

#[test]
fn agrees_with_asking_each_question() {
    for_samples(&DAY, 4, |input| assert_eq!(solve(input), ask_each_question(input)));
}
