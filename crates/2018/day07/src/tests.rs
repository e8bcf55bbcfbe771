use advent_puzzle::testing::refusal;

use super::*;

fn manual(pairs: &[(char, char)]) -> Manual {
    let lines: Vec<_> = pairs.iter().map(|&(a, b)| sample::describe(a, b)).collect();
    parse(&lines.join("\n")).unwrap()
}

#[test]
fn a_freed_step_goes_before_later_letters() {
    let manual = manual(&[('M', 'B'), ('Z', 'A')]);
    assert_eq!((part1(&manual), part2(&manual)), (Ok("MBZA".into()), Ok(86 + 61)));
}

#[test]
fn steps_that_end_together_free_their_workers_together() {
    // At second 3, B and C end, and both workers go to D and E while Z waits.
    let manual = manual(&[('A', 'B'), ('B', 'Z'), ('C', 'D'), ('C', 'E')]);
    assert_eq!(WORKERS.with(2, || DELAY.with(0, || part2(&manual))), Ok(3 + 4 + 26));
}

#[test]
fn refuses_a_circle_and_a_small_letter() {
    let circle = manual(&[('A', 'K'), ('K', 'L'), ('L', 'K')]);
    assert!(refusal(part1(&circle)).ends_with("none of KL can begin"));
    assert!(refusal(parse("Step a")).starts_with("line 1, column 6"));
}
