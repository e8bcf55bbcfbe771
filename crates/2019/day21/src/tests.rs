use advent_puzzle::Rng;
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn droid(hulls: &[&str]) -> Machine {
    let hulls: Vec<_> = hulls.iter().map(ToString::to_string).collect();
    parse(&sample::droid(&hulls, &hulls, || 1000)).unwrap()
}

fn first_try_crosses(gait: &Gait, hull: &str) -> bool {
    Script(gait.first_try.to_vec()).crosses(Hull::read(hull).unwrap())
}

#[test]
fn a_runner_looks_past_its_landing() {
    let hull = "#####.#.#...#";
    assert!(!first_try_crosses(&WALK, hull) && first_try_crosses(&RUN, hull));
    assert_eq!(part2(&droid(&[hull, "#####...#"])), Ok(2000));
}

#[test]
fn a_fall_leads_to_another_script() {
    let hulls = ["#####.#", "#####...#", "#####.##...#", "#####.#.#...#"];
    assert!(!hulls.iter().all(|hull| first_try_crosses(&WALK, hull)));
    assert_eq!(part1(&droid(&hulls)), Ok(4000));
}

#[test]
fn a_script_can_be_learnt_from_nothing() {
    let hulls = sample::hulls(&mut Rng::with_seed(1), 60, &[Script(RUN.first_try.to_vec())]);
    let program = parse(&sample::droid(&[], &hulls, || 1000)).unwrap();
    assert_eq!(damage(&program, &Gait { first_try: &[], ..RUN }), Ok(60_000));
}

#[test]
fn a_hopeless_hull_is_refused() {
    assert!(refusal(part1(&droid(&["#####....#"]))).starts_with("none of 300000 scripts"));
    assert!(refusal(part1(&parse("99").unwrap())).ends_with("neither damage nor a fall"));
}

#[test]
fn a_runner_finds_more_damage_in_the_samples() {
    for_samples(&DAY, 2, |input| {
        let program = parse(input).unwrap();
        assert!(part1(&program).unwrap() < part2(&program).unwrap());
    });
}
