use advent_kernels::simd::on_every_level;
use advent_kernels::threads::on_any_number_of_cores;
use advent_puzzle::testing::refusal;

use super::*;

fn duel(a: u64, b: u64) -> [Generator; 2] {
    parse(&format!("Generator A starts with {a}\nGenerator B starts with {b}")).unwrap().0
}

#[test]
fn lanes_agree_with_single_values() {
    for generators in [duel(1, MODULUS - 1), duel(u64::MAX, 2017)] {
        let plain = judge(generators.map(Generator::low_bits), 300_001);
        let picky = judge(generators.map(Generator::picky_low_bits), 70_001);
        assert!(plain > 0 && picky > 0);
        on_every_level(|| {
            assert_eq!(fast::matches(generators, 300_001), plain);
            assert_eq!(fast::picky_matches(generators, 70_001), picky);
        });
    }
}

#[test]
fn threads_share_the_pairs_out_exactly() {
    let generators = duel(12, 25);
    let plain = judge(generators.map(Generator::low_bits), 2_500_000);
    on_any_number_of_cores(|| assert_eq!(fast::matches(generators, 2_500_000), plain));
}

#[test]
fn generators_at_zero_always_match() {
    let generators = duel(0, MODULUS);
    assert_eq!(fast::matches(generators, 1_100_003), 1_100_003);
    assert_eq!(fast::picky_matches(generators, 70_001), 70_001);
}

#[test]
fn both_generators_are_needed() {
    let error = refusal(parse("Generator A starts with 1\nGenerator A starts with 2"));
    assert!(error.starts_with("line 2, column"), "{error}");
}
