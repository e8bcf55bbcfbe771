use advent_puzzle::Part;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

const LEDGE: &str = "497,3 -> 503,3";

#[test]
fn a_ledge_holds_a_triangle_which_may_bury_the_source() {
    assert_eq!(part1(&parse("498,5 -> 502,5").unwrap()), 4);
    let cave = parse(LEDGE).unwrap();
    assert_eq!((part1(&cave), part2(&cave)), (9, 9));
}

#[test]
fn distant_rock_only_sets_the_floor() {
    let cave = parse("-2000000000,8 -> 7,8").unwrap();
    assert_eq!((part1(&cave), part2(&cave)), (0, 100));
}

#[test]
fn refuses_slopes_depths_and_a_covered_source() {
    assert_eq!(
        refusal(parse("1,1 -> 2,2")),
        "line 1, column 8: this wall is neither level nor upright"
    );
    assert!(refusal(parse("1,2001")).contains("from 0 to 2000"));
    assert_eq!(refusal(parse("500,0")), "rock covers the source of the sand");
}

#[test]
fn the_heap_agrees_with_dropping_grains_on_a_floor() {
    for_samples(&DAY, 3, |input| {
        let cave = parse(input).unwrap();
        let floored = format!("{input}\n0,{0} -> 1000,{0}", cave.blocked.height());
        assert_eq!(part2(&cave), part1(&parse(&floored).unwrap()));
    });
}

#[test]
fn the_last_frame_shows_the_answer() {
    assert_eq!([Part::One, Part::Two].map(|part| last_frame(&DAY, LEDGE, part).count), ["9", "9"]);
}
