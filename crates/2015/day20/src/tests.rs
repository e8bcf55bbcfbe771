use advent_puzzle::testing::refusal;

use super::*;
use crate::fast::MOST_PRESENTS;

#[test]
fn agrees_with_sending_every_elf() {
    const HOUSES: usize = 30_000;
    for (part, each, visits) in [(part1 as fn(&u64) -> _, 10, HOUSES), (part2, 11, 50)] {
        let mut presents = vec![0; HOUSES];
        for elf in 1..HOUSES {
            for house in (elf..HOUSES).step_by(elf).take(visits) {
                presents[house] += each * elf as u64;
            }
        }
        // The answer changes just past each record.
        let mut record = 0;
        for (house, &presents) in (0..).zip(&presents) {
            if presents > record {
                assert_eq!([part(&(record + 1)), part(&presents)], [Ok(house), Ok(house)]);
                record = presents;
            }
        }
    }
}

#[test]
fn the_whole_range_is_answered() {
    assert_eq!(part1(&0), Ok(1));
    assert!(part1(&MOST_PRESENTS).unwrap() < MOST_PRESENTS / 40);
    assert!(part2(&MOST_PRESENTS).unwrap() < MOST_PRESENTS / 40);
    assert!(refusal(part1(&u64::MAX)).ends_with("the limit is 1000000000000"));
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for target in (0..300).chain((300..30_000).step_by(701)) {
        assert_eq!((part1(&target), part2(&target)), (part1_plain(&target), part2_plain(&target)));
    }
}
