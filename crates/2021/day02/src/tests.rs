use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> (i128, i128) {
    let course = parse(input).unwrap();
    (part1(&course).unwrap(), part2(&course).unwrap())
}

#[test]
fn follows_both_readings() {
    assert_eq!(solve("down 4\nforward 3\nup 1\nforward 12"), (45, 720));
}

#[test]
fn above_the_surface_is_a_negative_depth() {
    assert_eq!(solve("up 2\nforward 3"), (-6, -18));
}

#[test]
fn an_overflow_spoils_one_part_alone() {
    let course = parse(&"down 4000000000\nforward 4000000000\n".repeat(2000)).unwrap();
    assert_eq!(part1(&course), Ok(64 * 10_i128.pow(24)));
    assert_eq!(refusal(part2(&course)), "distance times depth does not fit in 128 bits");
}

#[test]
fn refuses_other_commands() {
    assert_eq!(
        refusal(parse("up 1\nback 2")),
        "line 2, column 1: expected `forward`, `down` or `up` and a number, found `back`"
    );
    assert_eq!(refusal(parse("down -2")), "line 1, column 6: expected a number, found `-2`");
}

#[test]
fn agrees_with_steering_twice() {
    for_samples(&DAY, 8, |input| {
        let moves = input.lines().map(|line| match line.split_once(' ').unwrap() {
            ("forward", units) => (units.parse().unwrap(), 0),
            ("down", units) => (0, units.parse().unwrap()),
            (_, units) => (0, -units.parse::<i128>().unwrap()),
        });
        let (x, y) = moves.clone().fold((0, 0), |(x, y), (dx, dy)| (x + dx, y + dy));
        let (_, depth) = moves.fold((0, 0), |(aim, y), (dx, turn)| (aim + turn, y + aim * dx));
        assert_eq!(solve(input), (x * y, x * depth));
    });
}
