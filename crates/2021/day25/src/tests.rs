use advent_grid::Grid;
use advent_kernels::simd;
use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;

#[test]
fn a_cucumber_goes_round_the_edge_until_it_is_blocked() {
    assert_eq!(part1(&parse("..v>.").unwrap()), Ok(4));
    assert_eq!(part1(&parse(".\n.\n>\nv").unwrap()), Ok(3));
}

#[test]
fn the_east_herd_goes_first() {
    let herds = parse(".v\n>.").unwrap().step();
    assert_eq!(herds.east.to_string(), "..\n.#");
    assert_eq!(herds.south.to_string(), ".#\n..");
}

#[test]
fn a_free_lane_never_jams() {
    let herds = parse(">..\n...").unwrap();
    assert_eq!(refusal(part1(&herds)), "the herds never stop: they repeat every 3 steps");
}

#[test]
fn refuses_a_ragged_map() {
    assert_eq!(
        refusal(parse(">.v\n>.")),
        "line 2, column 3: expected a row as long as the first, found the end of the input"
    );
}

#[test]
fn agrees_with_the_plain_stepper_on_any_shape() {
    for_seeds(40, |rng| {
        let (width, height) = (rng.usize(1..140), rng.usize(1..20));
        let map = Grid::from_fn(width, height, |_| ['>', 'v', '>', 'v', '.'][rng.usize(..5)]);
        let mut herds = parse(&map.to_string()).unwrap();
        for _ in 0..5 {
            let next = herds.step();
            simd::on_every_level(|| assert!(fast::step(&herds) == next));
            herds = next;
        }
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_samples() {
    for_small_samples(&DAY, 50, |input| {
        let herds = parse(input).unwrap();
        assert_eq!(part1(&herds), part1_plain(&herds));
    });
}

#[test]
fn a_narrow_floor_gets_steps_enough_to_cross_it() {
    let column = format!("v\n{}>", ".\n".repeat(16_998));
    assert_eq!(part1(&parse(&column).unwrap()), Ok(16_999));
}
