use advent_puzzle::testing::refusal;

use super::*;

/// A log, latest first, of nights with a guard and one nap each.
fn log(nights: &[(u32, u8, u8)]) -> String {
    let night = |(day, (guard, start, end)): (usize, &(u32, u8, u8))| {
        let at = |minute| format!("[1600-03-{:02} 00:{minute:02}]", day + 1);
        let (wakes, sleeps, begins) = (at(*end), at(*start), at(0));
        format!("{wakes} wakes up\n{sleeps} falls asleep\n{begins} Guard #{guard} begins shift")
    };
    nights.iter().enumerate().rev().map(night).join("\n")
}

#[test]
fn the_strategies_pick_different_guards() {
    let naps = parse(&log(&[(5, 0, 21), (7, 3, 4), (5, 20, 59), (7, 3, 5), (7, 2, 4)])).unwrap();
    assert_eq!((part1(&naps), part2(&naps)), (Ok(5 * 20), Ok(7 * 3)));
}

#[test]
fn ties_are_errors() {
    let answer = |nights| refusal(part1(&parse(&log(nights)).unwrap()));
    assert!(answer(&[(5, 1, 2), (6, 8, 9)]).starts_with("several guards"));
    assert!(answer(&[(5, 1, 3)]).starts_with("several minutes"));
}

#[test]
fn a_story_must_hold_together() {
    assert_eq!(refusal(parse(&log(&[(5, 9, 4)]))), "line 1, column 1: the guard is already awake");
    assert!(refusal(parse("[1600-01-01 00:01] wakes up")).ends_with("on duty yet"));
    let late = log(&[(5, 1, 2)]).replace("00:02", "01:02");
    assert!(refusal(parse(&late)).starts_with("line 2, column 1: the guard does not wake"));
}
