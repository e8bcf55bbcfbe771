use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

fn after(old: &str) -> Result<String> {
    part1(&parse(old)?)
}

#[test]
fn a_forbidden_letter_is_passed_at_once() {
    assert_eq!(after("snowball").unwrap(), "snpaabcc");
}

#[test]
fn the_doubles_must_differ() {
    assert_eq!(after("rstaabaa").unwrap(), "rstaabba");
}

#[test]
fn refuses_the_end_of_the_alphabet_and_other_lengths() {
    assert_eq!(refusal(after("zzzzzzzy")), "no later password meets the rules");
    assert_eq!(refusal(after("elf")), "the password has 3 letters, not 8");
}

#[test]
fn agrees_with_counting_up() {
    let check = |input: &str| assert_eq!(after(input), part1_plain(&parse(input).unwrap()));
    for_samples(&DAY, 1, check);
    for_small_samples(&DAY, 20, check);
    check("snowball");
    check("zzzzzzzy");
}
