use advent_puzzle::testing::refusal;

use super::*;

fn dig(moves: &str) -> Result<u128> {
    part1(&parse(&(moves.replace(',', " (#000000)\n") + " (#000000)"))?)
}

#[test]
fn either_way_round_gives_the_same_size() {
    assert_eq!(dig("R 2,D 2,R 2,D 2,L 4,U 4"), Ok(21));
    assert_eq!(dig("D 1,D 3,R 4,U 2,R 0,L 2,U 2,L 2"), Ok(21));
}

#[test]
fn colours_hide_another_plan() {
    let plan = parse("U 1 (#fffff0)\nU 1 (#000091)\nU 1 (#FFFFF2)\nU 1 (#000093)").unwrap();
    assert_eq!(part2(&plan), Ok(10 << 20));
    assert_eq!(refusal(part1(&plan)), "the trench does not end where it began");
    assert!(refusal(part2(&parse("U 1 (#000014)").unwrap())).contains("must end in 0, 1, 2 or 3"));
}

#[test]
fn the_trench_may_not_cross_itself() {
    assert_eq!(
        refusal(dig("R 4,D 2,L 2,U 4,L 2,D 2")),
        "line 4, column 1: the trench meets that of line 1"
    );
}
