use advent_puzzle::testing::{for_seeds, refusal};
use itertools::iproduct;

use super::*;

#[test]
fn parallel_buttons_use_the_better_value() {
    let machines = parse("Button A: X+4, Y+4\nButton B: X+1, Y+1\nPrize: X=9, Y=9").unwrap();
    assert_eq!((part1(&machines), part2(&machines)), (7, 7_500_000_000_007));
}

#[test]
fn a_machine_has_three_lines() {
    assert!(refusal(parse("Button A: X+4, Y+4\nPrize: X=9, Y=9")).starts_with("line 2, column 1"));
}

#[test]
fn agrees_with_trying_all_presses() {
    for_seeds(5000, |rng| {
        let line = Point::new(rng.i64(0..3), rng.i64(0..3));
        let mut point = |far| line * rng.i64(0..far) + Point::new((rng.u8(..6) == 0).into(), 0);
        let (a, b, prize) = (point(9), point(9), point(70));
        let wins = iproduct!(0..=8, 0..=8).filter(|&(on_a, on_b)| a * on_a + b * on_b == prize);
        let fewest = wins.map(|(on_a, on_b)| i128::from(3 * on_a + on_b)).min();
        assert_eq!(Machine { a, b, prize }.fewest_tokens(0, 8), fewest);
    });
}
