use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::fast::{STRIDE, secret};
use super::*;

fn solve(input: &str) -> u64 {
    part1(&parse(input).unwrap()).unwrap()
}

#[test]
fn small_secrets_give_small_powers() {
    assert_eq!(["343\n10", "49\n343", "1\n55"].map(solve), [1000, 117_649, 1]);
}

#[test]
fn the_subject_reaches_every_key() {
    let primes = [2, 3, 29, 116_099];
    assert_eq!(primes.iter().product::<u64>(), MODULUS - 1);
    assert!(primes.iter().all(|prime| mod_pow(SUBJECT, (MODULUS - 1) / prime, MODULUS) != 1));
}

#[test]
fn finds_secrets_at_the_ends_of_strides() {
    for exponent in [0, 1, STRIDE - 1, STRIDE, STRIDE + 1, 9 * STRIDE, MODULUS - 2] {
        assert_eq!(secret(mod_pow(SUBJECT, exponent, MODULUS)), Some(exponent));
    }
}

#[test]
fn there_are_two_keys_below_the_modulus() {
    assert!(
        refusal(parse("0\n5"))
            .starts_with("line 1, column 1: expected a number from 1 to 20201226")
    );
    assert!(
        refusal(parse("5\n20201227")).starts_with("line 2, column 1: expected a number from 1")
    );
    assert!(refusal(parse("5")).starts_with("line 1, column 2: expected another line"));
    assert!(refusal(parse("5\n6\n7")).starts_with("line 3, column 1: expected the end"));
}

#[test]
fn agrees_with_running_the_loop() {
    let check = |input: &str| assert_eq!(solve(input), part1_plain(&parse(input).unwrap()));
    for_samples(&DAY, 1, check);
    for_small_samples(&DAY, 10, check);
}
