use advent_puzzle::testing::{for_samples, refusal};

use super::sample::Adventure;
use super::sample::Effect::{Babbles, Ends, Sticks, Weighs};
use super::*;

/// Three rooms in a ring, with traps that have harmless names, and the other way about.
fn password(weight: u32) -> Result<u64> {
    let ring = |room: usize| [None, Some((room + 1) % 3), None, Some((room + 2) % 3)];
    let items = vec![
        ("teddy", Ends, 0),
        ("photons", Weighs(3), 0),
        ("cake", Babbles, 1),
        ("rope", Weighs(4), 1),
        ("toffee", Sticks, 2),
        ("anvil", Weighs(5), 2),
    ];
    let adventure = Adventure { exits: (0..3).map(ring).collect(), items, weight, password: 77 };
    part1(&parse(&adventure.program())?)
}

#[test]
fn any_load_may_be_the_right_one() {
    for weight in [0, 3, 4, 5, 7, 8, 9, 12] {
        assert_eq!(password(weight), Ok(77));
    }
}

#[test]
fn odd_games_are_refused() {
    assert!(refusal(password(6)).starts_with("no choice of the safe items"));
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(fault("99"), "the game ends without a password");
    assert_eq!(fault("3,0"), "the game does not say which room the droid is in");
    assert_eq!(fault("104,65"), "at address 2, the program has the bad opcode 0");
}

#[test]
fn a_samples_password_is_the_weight_of_four_items() {
    for_samples(&DAY, 4, |input| {
        assert_eq!(part1(&parse(input).unwrap()).map(u64::count_ones), Ok(4));
    });
}
