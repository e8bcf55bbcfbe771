use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn either_end_is_a_way_out() {
    let steps = |input| parse(input).map(|maze| (part1(&maze), part2(&maze)));
    assert_eq!(steps("0"), Ok((Ok(2), Ok(2))));
    assert_eq!(steps("1\n-2\n0"), Ok((Ok(2), Ok(2))));
    assert_eq!(steps("3\n0\n1\n-3"), Ok((Ok(3), Ok(8))));
}

#[test]
fn blocks_agree_with_single_steps() {
    for_seeds(200, |rng| {
        let (back, forward) = (rng.i32(-2..150), rng.i32(3..9));
        let offsets = (0..rng.i32(1..150)).map(|place| rng.i32(-place.min(back)..=forward));
        let maze = Maze(offsets.collect());
        on_every_level(|| assert_eq!(part2(&maze), part2_plain(&maze)));
    });
}

#[test]
fn the_limit_on_steps_is_exact() {
    let maze = Maze(vec![2; 64]);
    for (limit, steps) in [(32, Some(32)), (31, None)] {
        assert_eq!(maze.steps_to_leave(towards_three, limit), steps);
        assert_eq!(fast::steps_to_leave(&maze.0, limit), steps);
    }
}

#[test]
fn bad_lists_are_refused() {
    assert_eq!(refusal(parse("1\nup")), "line 2, column 1: expected a number, found `up`");
    assert_eq!(refusal(parse(&"1\n".repeat(100_001))), "there are over 100000 offsets");
}
