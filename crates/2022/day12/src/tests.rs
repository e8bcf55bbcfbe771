use advent_puzzle::Part;
use advent_puzzle::testing::{last_frame, refusal};

use super::*;

const RIDGE: &str = "SaabcdefghijklmnopqrstuvwxyE";

#[test]
fn the_summit_is_as_high_as_z() {
    let hill = parse(RIDGE).unwrap();
    assert_eq!((part1(&hill), part2(&hill)), (Ok(27), Ok(25)));
    assert!(refusal(part2(&parse(&RIDGE.replace('y', "x")).unwrap())).starts_with("no route"));
}

#[test]
fn a_step_may_drop_any_way() {
    assert_eq!(part1(&parse(&RIDGE.replace('S', "Sbcde")).unwrap()), Ok(31));
}

#[test]
fn each_mark_comes_once() {
    assert_eq!(refusal(parse("SaS\nabE")), "line 1, column 3: the map has a second `S`");
    assert_eq!(refusal(parse("Sab")), "the map has no `E`");
}

#[test]
fn the_last_frame_shows_the_answer() {
    assert_eq!(last_frame(&DAY, RIDGE, Part::Two).count, "25");
}
