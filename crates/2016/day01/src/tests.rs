use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn legs_may_cross_in_the_middle_however_long() {
    let legs = parse("L4000000000, R3, R7, R9").unwrap();
    assert_eq!((part1(&legs), part2(&legs)), (3_999_999_999, Ok(3_999_999_993)));
}

#[test]
fn a_turn_on_the_spot_is_no_second_visit() {
    assert_eq!(refusal(part2(&parse("R2, L0, R1").unwrap())), "no corner is passed twice");
    assert!(refusal(parse("R2, U1")).starts_with("line 1, column 5: expected `L` or `R`"));
}

#[test]
fn agrees_with_walking_a_block_at_a_time() {
    for_seeds(300, |rng| {
        let leg = |_| Leg { turn: [-1, 1][rng.usize(..2)], blocks: rng.u32(..7) };
        let legs: Vec<_> = (0..9).map(leg).collect();
        assert_eq!(part2(&legs), part2_plain(&legs));
    });
}
