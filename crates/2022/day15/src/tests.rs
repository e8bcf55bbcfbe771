use advent_puzzle::testing::{for_seeds, refusal};
use itertools::iproduct;

use super::*;

fn sensor(x: i64, y: i64, reach: i64) -> Sensor {
    Sensor { place: Point::new(x, y), beacon: Point::new(x + reach, y) }
}

#[test]
fn a_beacon_counts_once_and_a_row_may_have_gaps() {
    let sensors = [sensor(0, 0, 2), sensor(1, 0, 1), sensor(-10, 1, 2), sensor(50, 9, 1)];
    assert_eq!(ROW.with(0, || part1(&sensors)), 4 + 3);
}

#[test]
fn the_gap_may_be_in_a_corner_or_on_an_edge() {
    LIMIT.with(10, || {
        assert_eq!(part2(&[sensor(0, 10, 19)]), Ok(40_000_000));
        assert_eq!(part2(&[sensor(10, 0, 12), sensor(10, 10, 16)]), Ok(3));
        assert!(refusal(part2(&[sensor(0, 0, 20)])).contains("cover every place"));
        assert!(refusal(part2(&[sensor(0, 0, 18)])).contains("more than one place"));
    });
}

#[test]
fn refuses_huge_coordinates() {
    assert!(refusal(parse("Sensor at x=3000000000")).starts_with("line 1, column 13"));
}

#[test]
fn agrees_with_trying_every_place() {
    for_seeds(1000, |rng| {
        let random = |_| sensor(rng.i64(-2..9), rng.i64(-2..9), rng.i64(0..6));
        let sensors = (0..9).map(random).collect_vec();
        let is_gap = |&(x, y): &_| {
            sensors.iter().all(|one| one.place.manhattan(Point::new(x, y)) as i64 > one.reach())
        };
        let gap = iproduct!(0..=6, 0..=6).filter(is_gap).exactly_one().ok();
        assert_eq!(LIMIT.with(6, || part2(&sensors)).ok(), gap.map(|(x, y)| x * 4_000_000 + y));
    });
}
