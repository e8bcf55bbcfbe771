use advent_puzzle::testing::refusal;
use itertools::Itertools;

use super::*;

const YARD: &str = "        [Q]\n[A]     [R]\n[B]     [S]\n 1   2   3   4\n\nmove 2 from 3 to 2";

#[test]
fn spaces_at_the_ends_of_lines_change_nothing() {
    let padded =
        YARD.lines().map(|line| format!("{line:0$}", if line.is_empty() { 0 } else { 15 }));
    for input in [YARD, &padded.collect_vec().join("\n")] {
        let procedure = parse(input).unwrap();
        assert_eq!((part1(&procedure), part2(&procedure)), (Ok("ARS".into()), Ok("AQS".into())));
    }
}

#[test]
fn a_move_within_a_stack_changes_nothing() {
    assert_eq!(part1(&parse("[A]\n[B]\n 1\n\nmove 2 from 1 to 1").unwrap()), Ok("A".into()));
}

#[test]
fn refuses_impossible_moves_and_floating_crates() {
    let too_many = parse(&YARD.replace("move 2", "move 4")).unwrap();
    assert_eq!(refusal(part1(&too_many)), "line 6, column 1: stack 3 holds only 3");
    assert!(refusal(parse(&YARD.replace("to 2", "to 5"))).contains("from 1 to 4"));
    assert_eq!(refusal(parse(&YARD[4..])), "line 1, column 5: this crate stands on nothing");
}
