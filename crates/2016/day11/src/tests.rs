use advent_algo::search::breadth_first;
use advent_puzzle::testing::refusal;
use itertools::{Itertools, iproduct};

use super::*;

fn facility(pairs: &[[usize; 2]]) -> Facility {
    let named = ["tin", "lead", "zinc"].into_iter().zip(pairs.iter().copied()).collect_vec();
    parse(&sample::describe(&named)).unwrap()
}

/// A search in which each thing keeps its name. A generator's floor is followed by its chip's.
fn plainly(floors: &[usize]) -> Option<u64> {
    let is_safe = |floors: &[usize]| {
        let has_generator = |floor| floors.iter().step_by(2).contains(&floor);
        floors.chunks(2).all(|pair| pair[0] == pair[1] || !has_generator(pair[1]))
    };
    let trips = |(lift, floors): &(usize, Vec<usize>)| {
        let here = floors.iter().positions(|floor| floor == lift).collect_vec();
        let trip = |(to, &one, &other): (usize, &usize, &usize)| {
            let mut after = floors.clone();
            (after[one], after[other]) = (to, to);
            (to.abs_diff(*lift) == 1 && is_safe(&after)).then_some((to, after))
        };
        iproduct!(0..FLOORS, &here, &here).filter_map(trip).collect_vec()
    };
    let start = is_safe(floors).then(|| (0, floors.to_vec()));
    let is_done = |(_, floors): &(_, Vec<_>)| floors.iter().all(|&floor| floor == FLOORS - 1);
    Some(breadth_first(start, trips, is_done).unwrap()?.cost)
}

#[test]
fn every_start_with_up_to_three_pairs_agrees_with_the_plain_search() {
    let places = iproduct!(0..FLOORS, 0..FLOORS).map(<[usize; 2]>::from);
    for pairs in (0..=3).flat_map(|count| places.clone().combinations_with_replacement(count)) {
        assert_eq!(part1(&facility(&pairs)).ok(), plainly(pairs.as_flattened()), "{pairs:?}");
    }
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
