use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;
use crate::sample::{draw, shuffled};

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
    assert_eq!(part2_plain(&burrow), part2(&burrow));
    assert!(refusal(part2(&burrow)).starts_with("there is no solution"));
}

#[test]
fn refuses_bad_diagrams() {
    let sorted = draw(&[[0, 1, 2, 3]; 2]);
    for (input, cause) in [
        (sorted.replacen('A', "B", 1), "rooms hold 2, but there are 1 of A"),
        (sorted.replacen('C', "E", 1), "line 3, column 8: expected an amphipod from `A` to `D`"),
        (sorted.replacen('.', "A", 1), "line 2, column 2: expected `.` as part of `#...........#`"),
        (sorted.replace("\n  #########", ""), "line 4, column 12: expected another line"),
        (draw(&[[0, 1, 2, 3]; 7]), "line 9, column 3: the rooms are more than 6 deep"),
    ] {
        assert!(refusal(parse(&input)).starts_with(cause), "{input}");
    }
}

#[test]
fn pruning_agrees_with_a_plain_search_on_any_burrow() {
    for (depth, cases) in [(1, 24), (2, 4), (3, 1)] {
        for_seeds(cases, |rng| {
            let rows = shuffled(rng, depth);
            assert_eq!(part1(&parse(&draw(&rows)).unwrap()), least_energy(&rows));
        });
    }
}

#[test]
fn samples_are_solvable_and_agree_with_a_plain_search() {
    for_samples(&DAY, 1, |input| {
        let burrow = parse(input).unwrap();
        assert_eq!(Ok(part1(&burrow).unwrap()), part1_plain(&burrow));
        assert_eq!(Ok(part2(&burrow).unwrap()), part2_plain(&burrow));
    });
}
