use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

use super::*;

fn rises_of_sums(depths: &[u32], window: usize) -> usize {
    let sums = depths.windows(window).map(|readings| readings.iter().sum::<u32>());
    sums.tuple_windows().filter(|(before, after)| after > before).count()
}

#[test]
fn counts_rises_but_not_level_readings() {
    let depths = parse("5\n7\n7\n4\n9\n8").unwrap();
    assert_eq!((part1(&depths), part2(&depths)), (2, 2));
}

#[test]
fn too_few_readings_never_rise() {
    let depths = parse("1\n2").unwrap();
    assert_eq!((part1(&depths), part2(&depths)), (1, 0));
}

#[test]
fn a_depth_must_fit_its_type() {
    assert_eq!(
        refusal(parse("1\n4294967296")),
        "line 2, column 1: expected a number from 0 to 4294967295, found `4294967296`"
    );
}

#[test]
fn agrees_with_adding_up_each_window() {
    for_samples(&DAY, 16, |input| {
        let depths = parse(input).unwrap();
        assert_eq!(part1(&depths), rises_of_sums(&depths, 1));
        assert_eq!(part2(&depths), rises_of_sums(&depths, 3));
    });
}
