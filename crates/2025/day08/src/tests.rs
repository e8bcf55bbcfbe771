use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn the_last_link_may_be_of_any_length() {
    let far = "1000000000,1000000000,1000000000";
    let boxes = parse(&format!("{}\n{far}", far.replace('1', "-1"))).unwrap();
    assert_eq!(part2(&boxes), -1_000_000_000_000_000_000);
}

#[test]
fn part_1_needs_its_pairs_and_three_circuits() {
    let boxes = parse("0,0,0\n1,0,0\n5,0,0").unwrap();
    assert!(refusal(part1(&boxes)).contains("do not make 1000 pairs"));
    assert!(refusal(PAIRS.with(1, || part1(&boxes))).contains("three circuits"));
}

#[test]
fn agrees_with_sorting_all_pairs_even_with_ties() {
    for_seeds(100, |rng| {
        let (count, side) = (rng.usize(2..80), rng.i32(1..30));
        // Links fall on both sides of what 32 bits hold.
        let unit = [1, 3_000, 18_500, 37_000][rng.usize(..4)];
        let places = (0..count).map(|_| [(); 3].map(|()| unit * rng.i32(1..=side))).collect_vec();
        let boxes = Boxes(places);
        for pairs in (1..2 * count).step_by(7) {
            PAIRS.with(pairs, || assert_eq!(part1(&boxes), part1_plain(&boxes)));
        }
        let last = part2_plain(&boxes).unwrap();
        on_every_level(|| assert_eq!(part2(&boxes), last));
    });
}
