use advent_puzzle::testing::{for_samples, refusal};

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
    for_samples(&DAY, 4, |input| {
        let mut letters = parse(input).unwrap().0;
        loop {
            let place = letters.iter().rposition(|&letter| letter != b'z').unwrap();
            letters[place] += 1 + u8::from(b"hkn".contains(&letters[place]));
            letters[place + 1..].fill(b'a');
            if letters_lacking(&letters) == 0 {
                break;
            }
        }
        assert_eq!(after(input).unwrap().as_bytes(), letters);
    });
}
