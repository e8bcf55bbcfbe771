use advent_puzzle::testing::{for_small_samples, refusal};
use itertools::{Itertools, iproduct};

use super::*;

fn facility(pairs: &[[usize; 2]]) -> Facility {
    let named = ["tin", "lead", "zinc"].into_iter().zip(pairs.iter().copied()).collect_vec();
    parse(&sample::describe(&named)).unwrap()
}

#[test]
fn every_start_with_up_to_three_pairs_agrees_with_the_plain_search() {
    let places = iproduct!(0..FLOORS, 0..FLOORS).map(<[usize; 2]>::from);
    for pairs in (0..=3).flat_map(|count| places.clone().combinations_with_replacement(count)) {
        let start = facility(&pairs);
        assert_eq!(part1(&start), part1_plain(&start), "{pairs:?}");
    }
}

#[test]
fn the_searches_agree_with_two_more_pairs() {
    for_small_samples(&DAY, 3, |input| {
        let start = parse(input).unwrap();
        assert_eq!(part2(&start), part2_plain(&start));
    });
}

#[test]
fn the_count_on_each_floor_is_not_the_state() {
    assert_eq!(part1(&facility(&[[0, 0], [1, 1]])), Ok(11));
    assert!(refusal(part1(&facility(&[[0, 1], [1, 0]]))).starts_with("a chip starts beside"));
}

#[test]
fn the_lift_does_not_move_empty() {
    assert!(refusal(part1(&facility(&[[1, 1]]))).starts_with("no safe trips"));
}

#[test]
fn each_element_has_one_of_each_thing() {
    let input = sample::describe(&[("tin", [0, 1])]);
    let fault = |old, new| refusal(parse(&input.replace(old, new)));
    assert_eq!(fault("tin-", "lead-"), "line 1, column 28: tin has no microchip");
    assert_eq!(
        fault("-compatible microchip", " generator"),
        "line 2, column 29: tin has a second generator"
    );
}
