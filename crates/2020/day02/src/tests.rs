use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (usize, usize) {
    let passwords = parse(input).unwrap();
    (part1(&passwords), part2(&passwords))
}

fn judge_plainly(input: &str) -> (usize, usize) {
    input.lines().fold((0, 0), |(by_count, by_place), line| {
        let (low, high, letter, _, password) = line.split(['-', ' ', ':']).collect_tuple().unwrap();
        let [low, high] = [low, high].map(|text| text.parse::<usize>().unwrap());
        let places = password.match_indices(letter).map(|(index, _)| index + 1).collect_vec();
        (
            by_count + usize::from((low..=high).contains(&places.len())),
            by_place + usize::from(places.contains(&low) != places.contains(&high)),
        )
    })
}

#[test]
fn both_ends_of_a_count_are_allowed() {
    let verdicts =
        ["kite", "kayak", "kickback", "knickknack"].map(|word| solve(&format!("2-3 k: {word}")).0);
    assert_eq!(verdicts, [0, 1, 1, 0]);
}

#[test]
fn exactly_one_place_holds_the_letter() {
    let verdicts =
        ["kayak", "kites", "brick", "otter", "kit"].map(|word| solve(&format!("1-5 k: {word}")).1);
    assert_eq!(verdicts, [0, 1, 1, 0, 1]);
}

#[test]
fn a_bad_line_is_placed() {
    let fault = |line| refusal(parse(&format!("1-2 a: ab\n{line}{}", "\n1-2 a: ab".repeat(9))));
    assert!(fault("0-2 a: ab").starts_with("line 2, column 1: expected a number from 1 to"));
    assert!(fault("3-2 a: ab").starts_with("line 2, column 3: expected a number from 3 to"));
    assert_eq!(fault("1-2 A: ab"), "line 2, column 5: expected a lower-case letter, found `A`");
    assert_eq!(
        fault("1-2 a: "),
        "line 2, column 8: expected a password, found the end of the line"
    );
    assert_eq!(fault("1-2 a: aé"), "line 2, column 9: expected the end of the line, found `é`");
}

#[test]
fn agrees_with_judging_plainly() {
    for_samples(&DAY, 4, |input| assert_eq!(solve(input), judge_plainly(input)));
    for_seeds(20, |rng| {
        let mut line = || {
            let low = rng.usize(1..40);
            let high = low + rng.usize(..80);
            let password: String = (0..rng.usize(1..90)).map(|_| rng.char('a'..='b')).collect();
            format!("{low}-{high} a: {password}")
        };
        let input = (0..50).map(|_| line()).join("\n");
        assert_eq!(solve(&input), judge_plainly(&input));
    });
}
