use advent_kernels::simd::on_every_level;
use advent_kernels::threads::on_any_number_of_cores;
use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn the_leap_agrees_with_2000_rounds() {
    let buyers = parse("987654\n0\n16777215").unwrap();
    assert_eq!(part1(&buyers), part1_plain(&buyers));
}

#[test]
fn the_first_change_is_from_the_first_price() {
    for first in [4077, 4078, 4079 + (1 << 24)] {
        let secrets = std::iter::successors(Some(first), |&secret| Some(scramble(secret)));
        let prices = secrets.map(|secret| secret as usize % 10).take(5).collect_vec();
        let sequence = prices.array_windows().fold(0, |it, [old, new]| it * 19 + 9 + new - old);
        let earnings = fast::earnings(&parse(&first.to_string()).unwrap());
        assert_eq!(earnings[sequence] as usize, prices[4]);
    }
}

#[test]
fn the_market_agrees_on_every_sequence() {
    for_seeds(2, |rng| {
        let buyers = parse(&(0..50).map(|_| rng.u64(..)).join("\n")).unwrap();
        let expected = earnings(&buyers);
        on_every_level(|| {
            on_any_number_of_cores(|| assert!(fast::earnings(&buyers) == expected));
        });
    });
}

#[test]
fn stamps_are_used_again() {
    let buyers = parse(&vec!["77"; 4100].join("\n")).unwrap();
    on_any_number_of_cores(|| assert_eq!(part2(&buyers), 9 * 4100));
}

#[test]
fn buyers_are_limited() {
    assert!(refusal(parse(&vec!["1"; 100_001].join("\n"))).contains("at most 100000"));
}
