use std::collections::VecDeque;

use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn agrees_with_playing_the_game() {
    for elves in 1..300 {
        let winner = |victim: fn(usize) -> usize| {
            let mut circle: VecDeque<_> = (1..=elves).collect();
            while circle.len() > 1 {
                circle.remove(victim(circle.len()));
                circle.rotate_left(1);
            }
            circle[0]
        };
        assert_eq!(part1(&Circle(elves)), winner(|_| 1));
        assert_eq!(part2(&Circle(elves)), winner(|size| size / 2));
    }
}

#[test]
fn takes_any_number_but_zero() {
    let circle = parse(&u64::MAX.to_string()).unwrap();
    assert_eq!((part1(&circle), part2(&circle)), (u64::MAX, u64::MAX - 3_u64.pow(40)));
    assert!(refusal(parse("0")).starts_with("line 1, column 1: expected a number from 1"));
}
