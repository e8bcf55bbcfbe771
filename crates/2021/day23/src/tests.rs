use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use rustc_hash::FxHashSet;

use super::*;
use crate::sample::{draw, shuffled};

const HALLWAY: usize = 11;
const EMPTY: u8 = 9;

/// The hallway's squares, then the rows'.
type Squares = [u8; HALLWAY + 5 * ROOMS];

/// Every move that the rules allow, as its two squares and its steps.
fn moves(squares: &Squares, depth: usize) -> Vec<(usize, usize, usize)> {
    let square = |room, level| HALLWAY + ROOMS * level + room;
    let mut moves = Vec::new();
    for room in 0..ROOMS {
        let door = 2 * room + 2;
        let top = (0..depth).find(|&level| squares[square(room, level)] != EMPTY).unwrap_or(depth);
        let is_open = (top..depth).all(|level| squares[square(room, level)] == room as u8);
        for stop in [0, 1, 3, 5, 7, 9, 10] {
            if (door.min(stop)..=door.max(stop)).any(|x| x != stop && squares[x] != EMPTY) {
                continue;
            }
            if !is_open && squares[stop] == EMPTY {
                moves.push((square(room, top), stop, door.abs_diff(stop) + top + 1));
            } else if is_open && squares[stop] == room as u8 {
                moves.push((stop, square(room, top - 1), door.abs_diff(stop) + top));
            }
        }
    }
    moves
}

fn plain_search(rows: &[Row]) -> Option<u32> {
    let lay_out = |rows: &[Row]| -> Squares {
        let kind = |at: usize| rows.as_flattened().get(at.wrapping_sub(HALLWAY));
        std::array::from_fn(|at| kind(at).map_or(EMPTY, |&kind| kind as u8))
    };
    let sorted = lay_out(&vec![[0, 1, 2, 3]; rows.len()]);
    let mut queue = BinaryHeap::from([Reverse((0, lay_out(rows)))]);
    let mut seen = FxHashSet::default();
    while let Some(Reverse((energy, squares))) = queue.pop() {
        if squares == sorted {
            return Some(energy);
        }
        if seen.insert(squares) {
            for (from, to, steps) in moves(&squares, rows.len()) {
                let mut next = squares;
                next.swap(from, to);
                queue.push(Reverse((energy + steps as u32 * 10_u32.pow(next[to].into()), next)));
            }
        }
    }
    None
}

#[test]
fn a_sorted_burrow_costs_nothing() {
    assert_eq!(part1(&parse(&draw(&[[0, 1, 2, 3]; 2])).unwrap()), Ok(0));
}

#[test]
fn the_lighter_of_two_steps_aside() {
    let burrow = parse(&draw(&[[1, 0, 2, 3], [0, 1, 2, 3]])).unwrap();
    assert_eq!(part1(&burrow), Ok(6 + 40));
}

#[test]
fn says_when_there_is_no_solution() {
    let burrow = parse(&draw(&[[2, 3, 3, 2], [1, 1, 0, 0]])).unwrap();
    assert!(part1(&burrow).is_ok());
    assert_eq!(plain_search(&unfold(&burrow.0)), None);
    assert!(refusal(part2(&burrow)).starts_with("there is no solution"));
}

#[test]
fn refuses_bad_diagrams() {
    let sorted = draw(&[[0, 1, 2, 3]; 2]);
    for (input, cause) in [
        (sorted.replacen('A', "B", 1), "rooms hold 2, but there are 1 of A"),
        (sorted.replacen('C', "E", 1), "line 3, column 8: expected an amphipod from `A` to `D`"),
        (sorted.replacen('.', "A", 1), "line 2, column 1: expected `#...........#`"),
        (sorted.replace("\n  #########", ""), "line 4, column 12: expected another line"),
        (draw(&[[0, 1, 2, 3]; 7]), "line 9, column 3: the rooms are more than 6 deep"),
    ] {
        assert!(refusal(parse(&input)).starts_with(cause), "{input}");
    }
}

#[test]
fn pruning_agrees_with_a_plain_search_on_any_burrow() {
    for (depth, cases) in [(1, 24), (2, 8), (3, 1)] {
        for_seeds(cases, |rng| {
            let rows = shuffled(rng, depth);
            assert_eq!(part1(&parse(&draw(&rows)).unwrap()).ok(), plain_search(&rows));
        });
    }
}

#[test]
fn samples_are_solvable_and_agree_with_a_plain_search() {
    for_samples(&DAY, 1, |input| {
        let burrow = parse(input).unwrap();
        assert_eq!(Some(part1(&burrow).unwrap()), plain_search(&burrow.0));
        assert_eq!(Some(part2(&burrow).unwrap()), plain_search(&unfold(&burrow.0)));
    });
}
