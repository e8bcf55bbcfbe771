use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (u64, u64) {
    let overlaps = parse(input).unwrap();
    (part1(&overlaps), part2(&overlaps))
}

fn agrees_with_drawing(input: &str) {
    let vents = parse_all(lines(line), input).unwrap();
    let [without_diagonals, with_diagonals] = [false, true].map(|diagonals| {
        let drawn = vents
            .iter()
            .filter(|Line { from, to, .. }| diagonals || from.x == to.x || from.y == to.y);
        let points = drawn.flat_map(|&Line { from, to, .. }| {
            (0..=from.chebyshev(to) as i64).map(move |step| from + (to - from).signum() * step)
        });
        points.sorted_unstable().dedup_with_count().filter(|&(lines, _)| lines > 1).count() as u64
    });
    let drawn = Overlaps { without_diagonals, with_diagonals };
    simd::on_every_level(|| assert_eq!(parse(input).unwrap(), drawn));
    assert_eq!(parse_plain(input).unwrap(), drawn);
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
        refusal(parse(&vec![across; 5001].join("\n"))),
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
    for_samples(&DAY, 2, agrees_with_drawing);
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
