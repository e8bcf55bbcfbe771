use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn the_first_of_the_fullest_banks_deals_round_the_ring() {
    assert_eq!(deal(&[1, 8, 8]), [4, 2, 11]);
}

#[test]
fn small_memories_repeat_soon() {
    let repeat = |input| parse(input).map(|memory| (part1(&memory), part2(&memory)));
    assert_eq!(repeat("9"), Ok((Ok(1), Ok(1))));
    assert_eq!(repeat("2 0"), Ok((Ok(3), Ok(2))));
    assert_eq!(repeat(&["0"; 16].join("\t")), Ok((Ok(1), Ok(1))));
}

#[test]
fn a_bank_may_hold_more_than_fifteen_blocks() {
    for_seeds(40, |rng| {
        let most = rng.u32(1..24);
        let banks = [(); 16].map(|()| rng.u32(..=most));
        assert_eq!(fast::first_repeat(&banks), Some(first_repeat(&banks).unwrap()));
    });
    assert_eq!(fast::first_repeat(&[15; 16]), first_repeat(&[15; 16]).ok());
}

#[test]
fn bad_banks_are_refused() {
    assert_eq!(refusal(parse("3 x")), "line 1, column 3: expected a number, found `x`");
    assert_eq!(refusal(parse(&["1"; 65].join(" "))), "there are over 64 banks");
}
