use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn agrees_with_trying_every_hold() {
    for time in 0..24_u32 {
        for record in 0..150 {
            let wins = (0..=time).filter(|hold| hold * (time - hold) > record).count();
            assert_eq!(ways_to_win(&time.to_string(), &record.to_string()), Ok(wins as u128));
        }
    }
}

#[test]
fn joining_keeps_leading_zeros() {
    let sheet = parse("Time: 1  05\nDistance: 0 0").unwrap();
    assert_eq!((part1(&sheet), part2(&sheet)), (Ok(0), Ok(104)));
}

#[test]
fn rows_must_match() {
    assert_eq!(
        refusal(parse("Time: 1 2\nDistance: 3")),
        "there must be as many distances as times"
    );
}
