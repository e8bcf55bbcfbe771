use advent_puzzle::Part;
use advent_puzzle::testing::{for_samples, for_small_samples, last_frame, refusal};

use super::*;

#[test]
fn the_tail_lags_by_the_length_of_the_rope() {
    let motions = parse("L 30").unwrap();
    assert_eq!((part1(&motions), part2(&motions)), (30, 22));
}

#[test]
fn the_tail_cuts_corners_and_ignores_a_head_that_circles_it() {
    assert_eq!(part1(&parse("R 2\nD 2").unwrap()), 3);
    assert_eq!(part1(&parse("R 1\nU 1\nL 2\nD 2\nR 2").unwrap()), 1);
}

#[test]
fn steps_are_limited() {
    assert!(refusal(parse("U 4000000000")).contains("the limit is 5000000"));
}

#[test]
fn the_last_frame_shows_the_answer() {
    for_samples(&DAY, 3, |input| {
        let motions = parse(input).unwrap();
        assert_eq!(last_frame(&DAY, input, Part::One).count, part1(&motions).to_string());
        assert_eq!(last_frame(&DAY, input, Part::Two).count, part2(&motions).to_string());
    });
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_small_samples(&DAY, 200, |input| {
        let motions = parse(input).unwrap();
        assert_eq!(part1(&motions), part1_plain(&motions));
        assert_eq!(part2(&motions), part2_plain(&motions));
    });
}
