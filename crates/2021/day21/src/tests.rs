use std::collections::HashMap;

use advent_puzzle::testing::{for_samples, refusal};

use super::*;
use crate::sample::describe;

/// A space, counted from 1, and a score.
type Pawn = (usize, usize);

fn advance((space, score): Pawn, by: usize) -> Pawn {
    let space = (space + by - 1) % 10 + 1;
    (space, score + space)
}

fn practice(mut pawns: [Pawn; 2]) -> usize {
    let mut die = (1..=100).cycle();
    let mut turn = 0;
    while pawns.iter().all(|pawn| pawn.1 < 1000) {
        pawns[turn % 2] = advance(pawns[turn % 2], die.by_ref().take(3).sum());
        turn += 1;
    }
    pawns[turn % 2].1 * 3 * turn
}

/// The wins of the player to move, and of the other.
fn wins([mover, waiter]: [Pawn; 2], known: &mut HashMap<[Pawn; 2], [u64; 2]>) -> [u64; 2] {
    if waiter.1 >= 21 {
        return [0, 1];
    }
    if let Some(&counts) = known.get(&[mover, waiter]) {
        return counts;
    }
    let mut counts = [0, 0];
    for rolls in 0..27 {
        let total = 3 + rolls % 3 + rolls / 3 % 3 + rolls / 9;
        let [theirs, ours] = wins([waiter, advance(mover, total)], known);
        counts = [counts[0] + ours, counts[1] + theirs];
    }
    known.insert([mover, waiter], counts);
    counts
}

#[test]
fn agrees_with_playing_together_from_all_hundred_starts() {
    let mut known = HashMap::new();
    for first in 1..=10 {
        for second in 1..=10 {
            let starts = parse(&describe(first, second)).unwrap();
            let pawns = [(first, 0), (second, 0)];
            assert_eq!(part1(&starts), practice(pawns));
            assert_eq!(Some(part2(&starts)), wins(pawns, &mut known).into_iter().max());
        }
    }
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
