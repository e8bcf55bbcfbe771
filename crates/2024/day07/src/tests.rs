use advent_puzzle::testing::{for_seeds, refusal};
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
