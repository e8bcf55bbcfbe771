use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn agrees_with_playing_the_game() {
    for elves in 1..300 {
        let circle = Circle(elves);
        assert_eq!(Ok(part1(&circle)), part1_plain(&circle));
        assert_eq!(Ok(part2(&circle)), part2_plain(&circle));
    }
}

#[test]
fn takes_any_number_but_zero() {
    let circle = parse(&u64::MAX.to_string()).unwrap();
    assert_eq!((part1(&circle), part2(&circle)), (u64::MAX, u64::MAX - 3_u64.pow(40)));
    assert!(refusal(parse("0")).starts_with("line 1, column 1: expected a number from 1"));
}
