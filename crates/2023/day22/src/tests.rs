use advent_puzzle::testing::refusal;

use super::*;

fn solve(input: &str) -> Result<(usize, u64)> {
    parse(input).map(|pile| (part1(&pile), part2(&pile)))
}

#[test]
fn a_lintel_falls_only_with_what_is_under_both_posts() {
    let arch = "0,0,20~2,0,20\n0,0,5~0,0,6\n2,0,9~2,0,8";
    assert_eq!(solve(arch), Ok((3, 0)));
    assert_eq!(solve(&format!("{arch}\n2,0,2~0,0,2")), Ok((3, 3)));
}

#[test]
fn only_the_taller_post_holds_the_lintel() {
    assert_eq!(solve("0,0,20~0,2,20\n0,0,5~0,0,7\n0,2,8~0,2,9\n0,1,30~0,1,30"), Ok((2, 3)));
}

#[test]
fn refuses_impossible_bricks() {
    assert_eq!(
        refusal(solve("0,0,1~0,0,5\n0,0,4~1,0,4")),
        "line 2, column 1: this brick overlaps another"
    );
    assert_eq!(
        refusal(solve("0,0,1~1,1,1")),
        "line 1, column 1: a brick is a straight line of cubes"
    );
}
