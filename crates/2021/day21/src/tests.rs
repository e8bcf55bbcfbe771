use advent_puzzle::testing::{for_samples, refusal};

use super::*;
use crate::sample::describe;

#[test]
fn playing_apart_agrees_with_playing_together_from_all_hundred_starts() {
    let mut known = FxHashMap::default();
    for first in 1..=10 {
        for second in 1..=10 {
            let starts = parse(&describe(first, second)).unwrap();
            assert_eq!(Some(part2(&starts)), wins(starts.0, &mut known).into_iter().max());
        }
    }
}

#[test]
fn the_totals_are_those_of_three_rolls() {
    let rolled = |total| (0..27).filter(|n| 3 + n % 3 + n / 3 % 3 + n / 9 == total).count() as u64;
    assert_eq!(TOTALS, [3, 4, 5, 6, 7, 8, 9].map(|total| (total, rolled(total))));
}

#[test]
fn the_practice_game_ends_with_the_winning_turn() {
    // From 1 the first player lands on 7, 1, 3, 3, 1, 7, 1, 3, 3, 1, and so on: 15 in five turns.
    // The second lands on 6, 9, 10, 9, 6, 1, 4, 5, 4, 1: 55 in ten, and 1,005 after turn 182.
    assert_eq!(part1(&parse(&describe(1, 1)).unwrap()), (36 * 15 + 7 + 1) * (182 * 6));
}

#[test]
fn a_start_must_be_on_the_board() {
    assert_eq!(
        refusal(parse(&describe(2, 11))),
        "line 2, column 29: expected a number from 1 to 10, found `11`"
    );
    assert!(refusal(parse(&describe(0, 1))).starts_with("line 1, column 29"));
}

#[test]
fn samples_are_valid() {
    for_samples(&DAY, 32, |input| assert!(parse(input).is_ok()));
}
