use advent_puzzle::testing::{for_small_samples, refusal};

use super::*;

fn faces(input: &str) -> (usize, usize) {
    let droplet = parse(input).unwrap();
    (part1(&droplet), part2(&droplet))
}

#[test]
fn water_does_not_pass_between_edges() {
    assert_eq!(faces("1,0,0\n-1,0,0\n0,1,0\n0,-1,0\n0,0,1\n0,0,-1"), (36, 30));
    assert_eq!(faces("1,0,0\n-1,0,0\n0,1,0\n0,-1,0\n0,0,1"), (30, 30));
}

#[test]
fn a_cube_counts_once_wherever_it_is() {
    assert_eq!(faces("2147483647,0,-2147483648\n2147483647,0,-2147483648"), (6, 6));
}

#[test]
fn the_box_is_limited() {
    assert!(refusal(parse("0,0,0\n999,999,999")).contains("the limit is 33554432"));
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_small_samples(&DAY, 200, |input| {
        let droplet = parse(input).unwrap();
        assert_eq!(part1(&droplet), part1_plain(&droplet));
        assert_eq!(Ok(part2(&droplet)), part2_plain(&droplet));
    });
}
