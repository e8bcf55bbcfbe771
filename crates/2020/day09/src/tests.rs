use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

/// The even numbers from 2 to 50, and then `tail`.
fn after_evens(tail: &[u64]) -> Result<Stream> {
    parse(&(1..=25).map(|half| 2 * half).chain(tail.iter().copied()).join("\n"))
}

fn every_run(total: u64, numbers: &[u64]) -> Vec<&[u64]> {
    let mut runs = Vec::new();
    for start in 0..numbers.len() {
        let mut sum = numbers[start];
        for end in start + 1..numbers.len() {
            sum += numbers[end];
            runs.extend((sum == total).then_some(&numbers[start..=end]));
        }
    }
    runs
}

#[test]
fn a_pair_is_two_different_recent_numbers() {
    assert_eq!(part1(&after_evens(&[98, 7]).unwrap()), Ok(7));
    assert_eq!(part1(&after_evens(&[50, 100]).unwrap()), Ok(100));
    assert_eq!(part1(&after_evens(&[6, 6]).unwrap()), Ok(6));
}

#[test]
fn sums_do_not_wrap_around() {
    assert!(!is_sum_of_two(3, &[u64::MAX, 4]));
    assert_eq!(run_adding_up_to(3, &[u64::MAX, 4, 1, 2]), Ok(&[1, 2][..]));
}

#[test]
fn the_run_may_follow_the_invalid_number() {
    assert_eq!(part2(&after_evens(&[15, 9, 1, 5]).unwrap()), Ok(10));
}

#[test]
fn a_missing_answer_says_why() {
    assert_eq!(refusal(part1(&after_evens(&[]).unwrap())), "no number follows the preamble of 25");
    assert_eq!(
        refusal(part1(&after_evens(&[10]).unwrap())),
        "every number is the sum of two of the 25 before it"
    );
    assert_eq!(
        refusal(part2(&after_evens(&[7]).unwrap())),
        "no run of two or more numbers adds up to 7"
    );
    assert_eq!(
        refusal(part2(&after_evens(&[7, 3, 4, 3]).unwrap())),
        "several runs of numbers add up to 7"
    );
}

#[test]
fn agrees_with_trying_every_pair_and_run() {
    for_samples(&DAY, 4, |input| {
        let numbers = input.lines().map(|line| line.parse::<u64>().unwrap()).collect_vec();
        let is_valid =
            |w: &[u64]| w[..25].iter().any(|a| w[..25].iter().any(|b| a != b && a + b == w[25]));
        let invalid = numbers.windows(26).find(|window| !is_valid(window)).unwrap()[25];
        let run = every_run(invalid, &numbers)[0].iter().sorted().collect_vec();
        let stream = parse(input).unwrap();
        assert_eq!(
            (part1(&stream), part2(&stream)),
            (Ok(invalid), Ok(run[0] + run[run.len() - 1]))
        );
    });
    for_seeds(500, |rng| {
        let (total, numbers) = (rng.u64(..8), [(); 6].map(|()| rng.u64(..5)));
        let only = every_run(total, &numbers).into_iter().exactly_one().ok();
        assert_eq!(run_adding_up_to(total, &numbers).ok(), only);
    });
}

#[test]
fn the_preamble_may_be_short() {
    assert_eq!(PREAMBLE.with(2, || part1(&parse("1\n2\n3\n5\n7").unwrap())), Ok(7));
}
