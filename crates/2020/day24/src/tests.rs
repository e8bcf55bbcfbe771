use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn a_tile_is_green_after_an_odd_number_of_flips() {
    assert_eq!(part1(&parse("e\nnese").unwrap()), 0);
    assert_eq!(part1(&parse("e\nnese\nwee\nw").unwrap()), 2);
}

#[test]
fn a_lone_tile_fades_and_a_pair_spreads() {
    assert_eq!(green_after(&parse("e").unwrap(), 1), Ok(0));
    assert_eq!(green_after(&parse("e\nee").unwrap(), 1), Ok(4));
    assert_eq!(part2(&parse("e\ne").unwrap()), Ok(0));
}

#[test]
fn far_apart_groups_grow_as_each_would_alone() {
    let far = "se".repeat(200_000);
    let both = parse(&format!("e\nee\n{far}e\n{far}ee")).unwrap();
    assert_eq!(part2(&both), Ok(2 * part2_plain(&parse("e\nee").unwrap()).unwrap()));
}

#[test]
fn half_a_step_is_placed() {
    assert_eq!(
        refusal(parse("ew\nwnwn\ne")),
        "line 2, column 4: expected a step: e, w, ne, nw, se or sw, found `n`"
    );
    assert!(refusal(parse("eXw")).starts_with("line 1, column 2"));
}

#[test]
fn agrees_with_the_plain_solver() {
    for_samples(&DAY, 4, |input| {
        let floor = parse(input).unwrap();
        assert_eq!(part2(&floor), part2_plain(&floor));
    });
}

#[test]
fn the_number_of_days_may_be_set() {
    let floor = parse("w\nnw").unwrap();
    assert_eq!(DAYS.with(1, || (part2(&floor), part2_plain(&floor))), (Ok(4), Ok(4)));
}
