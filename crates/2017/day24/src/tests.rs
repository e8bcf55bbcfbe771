use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

fn strengths(input: &str) -> (u64, u64) {
    let pile = parse(input).unwrap();
    (part1(&pile).unwrap(), part2(&pile).unwrap())
}

#[test]
fn the_longest_need_not_be_the_strongest() {
    assert_eq!(strengths("90/0\n0/4\n4/4\n6/4"), (90, 22));
}

#[test]
fn with_no_port_of_zero_there_is_no_bridge() {
    assert_eq!(strengths("5/6"), (0, 0));
}

#[test]
fn shortcuts_agree_with_building_every_bridge() {
    for_seeds(500, |rng| {
        let most = rng.u64(4..9);
        let components: Vec<_> =
            (0..rng.u8(1..11)).map(|_| [rng.u64(..most), rng.u64(..most)]).collect();
        let input = components.iter().map(|[one, other]| format!("{one}/{other}")).join("\n");
        let pile = parse(&input).unwrap();
        let plain = (part1_plain(&pile).unwrap(), part2_plain(&pile).unwrap());
        assert_eq!(strengths(&input), plain, "{input}");
    });
}

#[test]
fn a_pile_has_at_most_128_components() {
    assert_eq!(strengths(&("0/1\n".to_owned() + &"1/1\n".repeat(127))), (255, 255));
    assert_eq!(refusal(parse(&"1/1\n".repeat(129))), "there are over 128 components");
}
