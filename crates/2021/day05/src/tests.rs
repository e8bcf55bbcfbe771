use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (u64, u64) {
    let floor = parse(input).unwrap();
    (part1(&floor).unwrap(), part2(&floor).unwrap())
}

fn agrees_with_drawing(input: &str) {
    let floor = parse(input).unwrap();
    let drawn = fast::Overlaps {
        without_diagonals: part1_plain(&floor).unwrap(),
        with_diagonals: part2_plain(&floor).unwrap(),
    };
    simd::on_every_level(|| assert_eq!(fast::overlaps(&floor.lines), Ok(drawn)));
    let segments = floor.lines.iter().map(fast::Segment::new).collect_vec();
    assert_eq!(fast::crossings::overlaps(&segments), drawn);
}

#[test]
fn counts_shared_stretches_and_crossings_once() {
    assert_eq!(solve("0,2 -> 5,2\n7,2 -> 4,2\n4,0 -> 4,3\n3,0 -> 0,3"), (2, 3));
}

#[test]
fn diagonals_can_pass_between_points() {
    assert_eq!(solve("0,0 -> 1,1\n1,0 -> 0,1"), (0, 0));
}

#[test]
fn coordinates_may_fill_32_bits() {
    let across = "-2147483648,0 -> 2147483647,0";
    let input = format!("{across}\n{across}\n9,-9 -> 9,2000000000\n0,1 -> 2000000000,2000000001");
    assert_eq!(solve(&input), (1 << 32, (1 << 32) + 1));
    assert_eq!(
        refusal(part1(&parse(&vec![across; 5001].join("\n")).unwrap())),
        "a floor more than 32768 across may have at most 5000 lines"
    );
}

#[test]
fn refuses_other_slopes() {
    assert_eq!(
        refusal(parse("0,0 -> 1,1\n0,0 -> 2,1")),
        "line 2, column 1: a line must be horizontal, vertical or at 45 degrees"
    );
}

#[test]
fn agrees_with_drawing_real_sizes() {
    for_samples(&DAY, 1, agrees_with_drawing);
}

#[test]
fn agrees_with_drawing_crowded_floors() {
    for_seeds(200, |rng| {
        let (count, longest) = (rng.u8(1..40), [4, 8, 600][rng.usize(..3)]);
        let mut line = || {
            let from = Point::new(rng.i64(-4..4), rng.i64(-4..4));
            let to = from + Point::new(rng.i64(-1..=1), rng.i64(-1..=1)) * rng.i64(0..longest);
            format!("{},{} -> {},{}", from.x, from.y, to.x, to.y)
        };
        agrees_with_drawing(&(0..count).map(|_| line()).join("\n"));
    });
}
