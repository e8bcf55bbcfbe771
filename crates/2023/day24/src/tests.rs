use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

#[test]
fn a_crossing_on_the_edge_is_told_from_one_a_hair_outside() {
    let crossings = |rise| {
        let level = "0, 300000000000000, 0 @ 1, 0, 0";
        let steep = format!("400000000000000, {}, 0 @ 1, 1000, 0", 300_000_000_000_000_i64 - rise);
        part1(&parse(&format!("{level}\n{steep}")).unwrap())
    };
    assert_eq!([0, 1].map(crossings), [Ok(1), Ok(0)]);
}

#[test]
fn floating_point_agrees_with_whole_numbers() {
    for_seeds(100, |rng| {
        // Few places and speeds make many ties, and the offset puts them beyond a float's precision.
        let offset = [0, 1 << 45, FARTHEST - 9][rng.usize(..3)];
        let stone = |_| Stone {
            position: [(); 3].map(|()| (offset + rng.i64(0..9)).into()),
            velocity: [(); 3].map(|()| rng.i128(-3..=3)),
        };
        let stones = (0..20).map(stone).collect_vec();
        let agree = || on_every_level(|| assert_eq!(part1(&stones), part1_plain(&stones)));
        LEAST.with(offset + 2, || MOST.with(offset + 7, agree));
    });
    for_samples(&DAY, 2, |input| {
        let stones = parse(input).unwrap();
        assert_eq!(part1(&stones), part1_plain(&stones));
    });
}

/// The rock starts at 100, 20, 3 with a velocity of 1, 1, 1. The first two stones are parallel.
const HAIL: &str =
    "101, 21, 2 @ 0, 0, 2\n102, 22, 1 @ 0, 0, 2\n97, 23, 6 @ 2, 0, 0\n104, 12, 11 @ 0, 3, -1";

#[test]
fn the_first_stones_need_not_fix_the_throw() {
    assert_eq!(part2(&parse(HAIL).unwrap()), Ok(123));
    assert!(refusal(part2(&parse(HAIL).unwrap()[..2])).contains("too few or too alike"));
}

#[test]
fn a_hit_in_the_past_is_a_miss() {
    let stones = parse(&format!("{HAIL}\n99, 19, 2 @ 0, 0, 0")).unwrap();
    assert!(refusal(part2(&stones)).starts_with("line 5, column 1: the only throw"));
}

#[test]
fn paths_along_one_line_count_if_they_overlap_in_the_area() {
    let cases = [
        ("0, 0, 0 @ 1, 1, 0\n30, 30, 0 @ -2, -2, 0", 1),
        ("0, 0, 0 @ 1, 1, 0\n20, 20, 0 @ 3, 3, 0", 1),
        ("12, 15, 0 @ 0, 0, 1\n12, 0, 0 @ 0, 1, 0", 1),
        ("0, 0, 0 @ 1, 1, 0\n21, 21, 0 @ 3, 3, 0", 0),
        ("0, 0, 0 @ 1, 1, 0\n9, 9, 0 @ -1, -1, 0", 0),
        ("14, 14, 0 @ -1, -1, 0\n15, 15, 0 @ 1, 1, 0", 0),
        ("0, 19, 0 @ 1, -1, 0\n19, 0, 0 @ -1, 1, 0", 0),
        ("0, 0, 0 @ 1, 1, 0\n0, 1, 0 @ 1, 1, 0", 0),
    ];
    for (input, pairs) in cases {
        let stones = parse(input).unwrap();
        let both = LEAST.with(10, || MOST.with(20, || [part1(&stones), part1_plain(&stones)]));
        assert_eq!(both, [Ok(pairs), Ok(pairs)], "{input}");
    }
}
