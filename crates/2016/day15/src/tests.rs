use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn agrees_with_waiting_even_when_sizes_share_factors() {
    for_seeds(100, |rng| {
        let discs = [(); 3].map(|()| {
            let positions = rng.u32(1..13);
            Disc { positions, start: rng.u32(..positions) }
        });
        let gets_through = |&time: &u32| {
            (1..).zip(&discs).all(|(depth, disc)| (disc.start + time + depth) % disc.positions == 0)
        };
        assert_eq!(part1(&discs).ok(), (0..2000).find(gets_through).map(u128::from));
    });
}

#[test]
fn the_extra_disc_may_spoil_everything() {
    let discs = parse("Disc #1 has 22 positions; at time=0, it is at position 4.").unwrap();
    assert_eq!((part1(&discs), refusal(part2(&discs))), (Ok(17), "the discs never line up".into()));
}

#[test]
fn discs_come_in_order_and_start_at_a_position_that_they_have() {
    let line = "Disc #1 has 3 positions; at time=0, it is at position 2.";
    assert!(refusal(parse(&[line; 2].join("\n"))).starts_with("line 2, column 7"));
    assert!(refusal(parse(&line.replace('2', "3"))).starts_with("line 1, column 55"));
}
