use advent_puzzle::testing::{for_small_samples, refusal};
use itertools::Itertools;

use super::*;

/// Solves `job = goal`, where the job may use `humn`, `two` and `big`.
fn solve(job: &str, goal: i64) -> Result<i64> {
    part2(&parse(&format!("root: a + b\na: {job}\nb: {goal}\nhumn: 1\ntwo: 2\nbig: 600"))?)
}

#[test]
fn the_unknown_may_stand_anywhere() {
    assert_eq!(solve("two - humn", 9), Ok(-7));
    assert_eq!(solve("big / humn", 25), Ok(24));
    assert_eq!(solve("humn + humn", 18), Ok(9));
    assert_eq!(solve("humn / two", (1 << 60) + 1), Ok((1 << 61) + 2));
}

#[test]
fn says_why_there_is_no_solution() {
    assert!(refusal(solve("humn * two", 7)).contains("no whole number"));
    assert!(refusal(solve("humn - humn", 0)).contains("whatever `humn` yells"));
    assert_eq!(
        refusal(solve("humn * humn", 4)),
        "line 2, column 1: from here the equation is not linear in `humn`"
    );
    assert!(refusal(solve("two + two", 4)).contains("does not depend"));
    assert!(refusal(solve("c * two\nc: humn / two", 7)).contains("leaves a remainder"));
}

#[test]
fn refuses_jobs_that_cannot_be_done() {
    assert_eq!(
        refusal(solve("two + root", 1)),
        "line 1, column 1: `root` waits for its own number"
    );
    assert_eq!(refusal(solve("two + six", 1)), "line 2, column 10: `six` has no job");
    assert!(refusal(parse("root: 1\nroot: 2")).contains("second job"));
    assert!(refusal(part1(&parse("root: a / a\na: 0").unwrap())).contains("divides by zero"));
}

#[test]
fn a_chain_may_be_long() {
    let name = |link: u32| link.to_string().bytes().map(|digit| char::from(digit + 49)).join("");
    let chain =
        (1..=20_000).map(|link| format!("{}: {} + a", name(link), name(link - 1))).join("\n");
    assert_eq!(part1(&parse(&format!("a: 1\n{chain}\nroot: caaaa * a")).unwrap()), Ok(20_001));
}

#[test]
fn undoing_agrees_with_the_formula() {
    for_small_samples(&DAY, 100, |input| {
        let riddle = parse(input).unwrap();
        let (root, varies) = (riddle.jobs.len() - 1, riddle.varying());
        let Job::Combine(_, sides) = riddle.jobs[root] else { panic!("`root` has a number") };
        let mut numbers = vec![0; root];
        riddle.yell(0..root, &mut numbers).unwrap();
        let solution = formula::solve(&riddle, sides, &varies, &numbers).unwrap();
        assert_eq!(riddle.undo(sides, &varies, &numbers), Some(solution));
    });
}
