use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use rustc_hash::FxHashMap;

use super::*;

fn plain(start: &[u64], last_turn: u64) -> u64 {
    let mut last_turns = FxHashMap::default();
    (1..last_turn).fold(start[0], |number, turn| {
        let gap = last_turns.insert(number, turn).map_or(0, |before| turn - before);
        start.get(turn as usize).copied().unwrap_or(gap)
    })
}

#[test]
fn speaks_the_gap_since_a_number_was_last_spoken() {
    let spoken: Vec<_> = (1..=9).map(|turn| spoken_on(&[4, 1], turn).unwrap()).collect();
    assert_eq!(spoken, [4, 1, 0, 0, 1, 3, 0, 3, 2]);
}

#[test]
fn starting_numbers_may_repeat_or_be_huge() {
    for_seeds(50, |rng| {
        let choices = [0, 1, 2, 7, 2019, 2020, u64::MAX];
        let start: Vec<_> = (0..rng.usize(1..9)).map(|_| choices[rng.usize(..7)]).collect();
        assert_eq!(part1(&start), Ok(plain(&start, 2020)));
        assert_eq!(fast::spoken_on(&start, 2020), part1(&start));
    });
    assert_eq!(part1(&(0..3000).collect::<Vec<_>>()), Ok(2019));
}

#[test]
fn paging_in_keeps_what_the_table_holds() {
    let mut table = vec![7; 3000];
    fast::page_in(&mut table);
    assert_eq!(table, [7; 3000]);
}

#[test]
fn a_missing_number_is_placed() {
    assert_eq!(refusal(parse("4,,1")), "line 1, column 3: expected a number, found `,`");
}

#[test]
fn agrees_with_a_plain_map() {
    for_samples(&DAY, 8, |input| {
        let start = parse(input).unwrap();
        assert_eq!(fast::spoken_on(&start, 100_000), Ok(plain(&start, 100_000)));
    });
}
