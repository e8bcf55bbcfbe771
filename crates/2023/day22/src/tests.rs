use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

fn solve(input: &str) -> Result<(usize, u64)> {
    let snapshot = parse(input)?;
    Ok((part1(&snapshot)?, part2(&snapshot)?))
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

#[test]
fn the_tree_agrees_with_taking_each_brick_out() {
    let agree = |input: &str| {
        let snapshot = parse(input).unwrap();
        assert_eq!(part2(&snapshot).unwrap(), part2_plain(&snapshot).unwrap());
    };
    for_small_samples(&DAY, 200, agree);
    for_samples(&DAY, 1, agree);
}

#[test]
fn a_long_brick_rests_on_a_tall_stack_and_a_pole() {
    let stack = (1..=5000).map(|z| format!("0,0,{z}~0,0,{z}"));
    let rest = ["999,0,1~999,0,5000".into(), "0,0,5001~999,0,5001".into()];
    let bricks: Vec<_> = stack.chain(rest).collect();
    assert_eq!(solve(&bricks.join("\n")), Ok((3, 5000 * 4999 / 2)));
}
