use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn solve(input: &str) -> [Option<u64>; 2] {
    let report = parse(input).unwrap();
    [part1(&report).ok(), part2(&report).ok()]
}

fn try_every_choice(input: &str) -> [Option<u64>; 2] {
    let entries = input.lines().map(|line| line.parse::<u64>().unwrap()).collect_vec();
    let mut products = [Vec::new(), Vec::new()];
    for (i, a) in entries.iter().enumerate() {
        for (j, b) in entries[..i].iter().enumerate() {
            products[0].extend((a + b == TOTAL).then_some(a * b));
            products[1]
                .extend(entries[..j].iter().filter(|&c| a + b + c == TOTAL).map(|c| a * b * c));
        }
    }
    products.map(|found| found.into_iter().all_equal_value().ok())
}

#[test]
fn entries_that_overshoot_alone_or_together_are_passed_over() {
    assert_eq!(solve("1900\n99999\n1800\n120\n100\n1000\n920"), [Some(228_000), None]);
    assert_eq!(solve("1900\n99999\n1850\n120\n100\n1000\n920"), [Some(228_000), Some(92_000_000)]);
}

#[test]
fn an_entry_is_used_once() {
    assert_eq!(solve("1010\n10\n2000"), [None, None]);
    assert_eq!(solve("1010\n1010\n10\n10\n2000"), [Some(1_020_100), Some(200_000)]);
}

#[test]
fn a_missing_or_doubtful_sum_is_named() {
    let report = parse("20\n2000\n21\n1999").unwrap();
    assert_eq!(refusal(part1(&report)), "several sets of 2 entries add up to 2020");
    assert_eq!(refusal(part2(&report)), "no 3 entries add up to 2020");
}

#[test]
fn an_amount_has_no_sign() {
    assert_eq!(refusal(parse("7\n-7")), "line 2, column 1: expected a number, found `-7`");
}

#[test]
fn agrees_with_trying_every_choice() {
    for_samples(&DAY, 3, |input| {
        assert_eq!(solve(input), try_every_choice(input).map(|answer| Some(answer.unwrap())));
    });
    for_seeds(300, |rng| {
        let input = (0..7).map(|_| 101 * rng.u64(..23)).join("\n");
        assert_eq!(solve(&input), try_every_choice(&input));
    });
}
