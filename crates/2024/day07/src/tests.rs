use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn every_term_is_used() {
    // The first is reached too early, and the second only by dropping the 3.
    assert_eq!(part2(&parse("7: 3 4 5\n20: 3 4 5\n345: 3 4 5").unwrap()), Ok(345));
}

#[test]
fn terms_are_needed_and_limited() {
    assert!(refusal(parse("5")).starts_with("line 1, column 2: expected `: `"));
    assert!(refusal(parse(&format!("5:{}", " 1".repeat(1001)))).contains("at most 1000 terms"));
}

#[test]
fn agrees_with_working_forwards_even_with_zeros() {
    for_seeds(100, |rng| {
        let terms = (0..rng.usize(1..5)).map(|_| rng.u64(..12).saturating_sub(1)).collect_vec();
        for operators in [2, 3] {
            let made = terms[1..].iter().fold(vec![terms[0]], |values, term| {
                let apply =
                    |value| [value + term, value * term, format!("{value}{term}").parse().unwrap()];
                values
                    .into_iter()
                    .flat_map(|value| apply(value).into_iter().take(operators))
                    .collect()
            });
            for value in (0..200).chain(made.clone()) {
                let mut search = Search::new(operators == 3);
                assert_eq!(search.can_make(value, &terms), made.contains(&value));
            }
        }
    });
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    let agree = |input: &str| {
        let equations = parse(input).unwrap();
        let plain = [part1_plain(&equations).unwrap(), part2_plain(&equations).unwrap()];
        assert_eq!(fast::totals(&equations), Some(plain));
    };
    for_samples(&DAY, 2, agree);
    for_seeds(50, |rng| {
        let terms = (0..rng.usize(1..6)).map(|_| rng.u64(1..13)).join(" ");
        agree(&(0..300).map(|value| format!("{value}: {terms}")).join("\n"));
    });
    for value in [1, 806, 807, 808, i64::MAX as u64, u64::MAX] {
        agree(&format!("{value}: 9 223 372 36 854 775 807\n{value}: 922 337 203 685 477 580 7"));
    }
}

#[test]
fn the_plain_solver_takes_over_from_the_tuned_one() {
    let ones = |count| format!("19:{}", " 1".repeat(count));
    for input in ["19: 7 0 19", "19: 1000 0 19", &ones(19), &ones(20)] {
        let equations = parse(input).unwrap();
        assert_eq!((fast::totals(&equations), part1(&equations)), (None, Ok(19)));
    }
}
