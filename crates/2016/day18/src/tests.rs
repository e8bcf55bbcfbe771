use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

#[test]
fn a_lone_trap_spreads_and_meets_the_wall() {
    // .^..  ^.^.  ...^  ..^.
    let row = parse(".^..").unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|rows| safe_tiles(&row, rows).unwrap()), [0, 3, 5, 8, 11]);
}

#[test]
fn a_floor_one_tile_wide_is_safe_after_its_first_row() {
    let row = parse("^").unwrap();
    assert_eq!((part1(&row), part2(&row)), (Ok(39), Ok(399_999)));
}

#[test]
fn refuses_other_tiles_and_huge_floors() {
    assert_eq!(refusal(parse("#.")), "line 1, column 1: expected `^` or `.`, found `#`");
    assert!(refusal(parse("^.\n.^")).starts_with("line 2, column 1: expected the end"));
    assert!(refusal(parse(&"^".repeat(WIDEST_ROW + 1))).ends_with("the limit is 100000"));
    let row = parse(&"^".repeat(10)).unwrap();
    assert!(refusal(safe_tiles(&row, u32::MAX)).ends_with("the limit is 40000000000"));
}

#[test]
fn agrees_with_going_row_by_row_at_any_size() {
    for_seeds(40, |rng| {
        let row = Row { traps: (0..rng.usize(1..140)).map(|_| rng.bool()).collect() };
        for rows in [rng.u32(..70), 1024, rng.u32(..4000)] {
            let safe = safe_tiles_row_by_row(&row, rows).unwrap();
            on_every_level(|| assert_eq!(safe_tiles(&row, rows), Ok(safe)));
        }
    });
}

#[test]
fn agrees_with_going_row_by_row_on_a_sample() {
    for_samples(&DAY, 1, |input| {
        let row = parse(input).unwrap();
        assert_eq!(part1(&row), part1_plain(&row));
        ROWS.with(10_000, || assert_eq!(part2(&row), part2_plain(&row)));
    });
}
