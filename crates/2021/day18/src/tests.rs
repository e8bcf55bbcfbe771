use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;
use crate::fast::{Number, largest_magnitude, total_to_beat};

fn assert_follows_the_rules(input: &str) {
    let homework = parse(input).unwrap();
    assert_eq!(part1(&homework), part1_plain(&homework));
    assert_eq!(part2(&homework).unwrap(), part2_plain(&homework).unwrap());
}

#[test]
fn a_sum_explodes_and_splits() {
    // `[8,3]` explodes, 7 + 8 splits, and `[7,8]` explodes.
    let numbers = parse("[[[7,[8,3]],1],2]\n[5,6]\n[[[[0,8],4],2],[5,6]]").unwrap().0;
    assert_eq!(numbers[0].plus(&numbers[1]), numbers[2]);
    assert_eq!(Number::new(&numbers[0]) + Number::new(&numbers[1]), Number::new(&numbers[2]));
}

#[test]
fn one_number_has_a_magnitude_but_no_sum() {
    let homework = parse("[[2,7],5]").unwrap();
    assert_eq!(part1(&homework), 3 * (6 + 14) + 10);
    assert!(refusal(part2(&homework)).contains("only one number"));
}

#[test]
fn numbers_must_be_reduced_pairs() {
    for (input, cause) in [
        ("[1,[2,[3,[4,[5,6]]]]]", "line 1, column 13: pairs nest more than 4 deep"),
        ("[1,2]\n[3,10]", "line 2, column 4: expected a number from 0 to 9"),
        ("[1,]", "line 1, column 4: expected a digit or a pair"),
        ("[1,2", "line 1, column 5: expected `]`"),
        ("7", "line 1, column 1: expected `[`"),
    ] {
        assert!(refusal(parse(input)).starts_with(cause), "{input}");
    }
}

#[test]
fn the_count_of_sums_is_limited() {
    let numbers = parse(&"[1,1]\n".repeat(4)).unwrap().0;
    assert_eq!(largest_magnitude(&numbers, 12), Ok(25));
    assert!(refusal(largest_magnitude(&numbers, 11)).ends_with("limit of 11 sums"));
}

#[test]
fn the_bound_is_tight_for_full_numbers() {
    assert_eq!([0, 728, 729, 5624, 5625].map(total_to_beat), [1, 9, 10, 144, 145]);
}

#[test]
fn agrees_with_the_rules_on_bare_and_bushy_numbers() {
    for_seeds(60, |rng| {
        let chance = rng.u8(..=110);
        assert_follows_the_rules(&sample::list(rng, 6, [chance; 3]));
    });
}

#[test]
fn agrees_with_the_rules_on_samples() {
    for_samples(&DAY, 2, |input| assert_follows_the_rules(&input.lines().take(25).join("\n")));
}
