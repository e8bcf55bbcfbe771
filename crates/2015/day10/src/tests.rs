use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_long_run_has_a_length_of_two_digits() {
    assert_eq!(say(b"7777777777770"), b"12710");
    assert_eq!(STEPS.with(2, || part1(&parse("7777777777770").unwrap())), Ok(10));
}

#[test]
fn two_twos_say_themselves() {
    assert_eq!(STEPS.with(200, || part2(&parse("22").unwrap())), Ok(2));
}

#[test]
fn refuses_letters() {
    assert!(refusal(parse("12a")).starts_with("line 1, column 3: expected"));
}

#[test]
fn any_digits_agree_with_reading_the_whole_row() {
    for_seeds(150, |rng| {
        let run = |rng: &mut advent_puzzle::Rng| {
            vec![b"1122330459"[rng.usize(..10)]; [1, 1, 1, 1, 2, 2, 3, 11][rng.usize(..8)]]
        };
        let first = Digits((0..rng.u8(1..9)).flat_map(|_| run(rng)).collect());
        let mut row = first.0.clone();
        for steps in 0..14 {
            assert_eq!(fast::length_after(&first, steps), Ok(row.len() as u128));
            row = say(&row);
        }
        // This would never end if some piece grew without splitting.
        assert!(fast::length_after(&first, 200).unwrap() >= row.len() as u128);
        assert_eq!(length_after(&first, 14), Ok(row.len()));
    });
}
