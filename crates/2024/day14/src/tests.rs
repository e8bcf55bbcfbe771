use advent_puzzle::Part;
use advent_puzzle::testing::{for_samples, last_frame, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn the_middle_lines_are_in_no_quadrant() {
    let input = "p=0,0 v=0,0\np=0,0 v=-1,0\np=0,60 v=0,0\np=60,0 v=0,0\np=0,0 v=1,1\np=50,0 v=0,0";
    let floor = parse(input).unwrap();
    assert_eq!(part1(&floor), 2);
    assert!(refusal(part2(&floor)).starts_with("there is no tree"));
}

#[test]
fn finds_a_row_even_if_the_sides_share_a_factor() {
    let robot = |n: i64| {
        let (across, down) = (n * n + 3, n * n * n);
        let (x, y) = ((n - 777 * across).rem_euclid(101), (-777 * down).rem_euclid(202));
        format!("p={x},{y} v={across},{down}")
    };
    let input = (0..12).map(robot).join("\n");
    HEIGHT.with(202, || {
        assert_eq!(part2(&parse(&input).unwrap()), Ok(777 % 202));
        let last = last_frame(&DAY, &input, Part::Two);
        assert_eq!((last.step, last.count.as_str()), (777 % 202, "12"));
    });
}

#[test]
fn robots_start_on_the_floor() {
    assert!(refusal(parse("p=101,0 v=1,1")).starts_with("line 1, column 3"));
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_samples(&DAY, 4, |input| {
        let floor = parse(input).unwrap();
        assert_eq!(part2(&floor).unwrap(), part2_plain(&floor).unwrap());
    });
}
