use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

#[test]
fn each_kind_of_acre_turns_into_the_next() {
    let land = fast::minute_later(&parse("|.|.#\n#|...\n##...").unwrap());
    assert_eq!(land.trees.to_string(), "###..\n.....\n.....");
    assert_eq!(land.yards.to_string(), ".....\n##...\n##...");
}

#[test]
fn two_yards_between_trees_last_for_ever() {
    let land = parse("|##||").unwrap();
    assert_eq!((part1(&land), part2(&land)), (Ok(6), Ok(6)));
}

#[test]
fn refuses_other_characters() {
    assert_eq!(refusal(parse(".|\n#x")), "line 2, column 2: expected `.`, `|` or `#`, found `x`");
}

#[test]
fn agrees_with_the_plain_stepper_on_any_shape() {
    for_seeds(40, |rng| {
        let (width, height, minutes) = (rng.usize(1..140), rng.usize(1..20), rng.u64(..20));
        let input = Grid::from_fn(width, height, |_| ['|', '#', '.'][rng.usize(..3)]).to_string();
        let land = parse(&input).unwrap();
        let expected = value_after_plainly(&land, minutes).unwrap();
        simd::on_every_level(|| assert_eq!(value_after(&land, minutes), Ok(expected)));
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_a_sample() {
    for_samples(&DAY, 1, |input| {
        let land = parse(input).unwrap();
        assert_eq!(part2(&land).unwrap(), part2_plain(&land).unwrap());
    });
}
