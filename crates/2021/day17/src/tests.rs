use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

/// Flies every shot with speeds up to `fastest`, and gives both answers.
fn fly_all((left, right): Sides, (bottom, top): Sides, fastest: i64) -> (i64, u64) {
    let (mut highest, mut count) = (0, 0);
    for across in left.min(0)..=right.max(0) {
        for up in bottom.min(0)..=fastest {
            let (mut x, mut y, mut dx, mut dy, mut peak, mut is_hit) = (0, 0, across, up, 0, false);
            while dy > 0 || y >= bottom {
                (x, y, dx, dy) = (x + dx, y + dy, dx - dx.signum(), dy - 1);
                peak = peak.max(y);
                is_hit |= (left..=right).contains(&x) && (bottom..=top).contains(&y);
            }
            if is_hit {
                (highest, count) = (highest.max(peak), count + 1);
            }
        }
    }
    (highest, count)
}

fn answers(input: &str) -> (i64, u64) {
    let hits = parse(input).unwrap();
    (part1(&hits), part2(&hits))
}

#[test]
fn a_target_that_no_probe_rests_above_allows_no_lob() {
    assert_eq!(answers("target area: x=2..2, y=-9..-9"), (0, 1));
    assert_eq!(answers("target area: x=1..1, y=-9..-9").0, 36);
}

#[test]
fn refuses_an_unbounded_answer() {
    assert!(refusal(parse("target area: x=5..7, y=-2..3")).contains("unbounded"));
    assert!(refusal(parse("target area: x=0..0, y=0..0")).contains("unbounded"));
}

#[test]
fn refuses_bad_ranges() {
    assert_eq!(
        refusal(parse("target area: x=5..7, y=-2..-3")),
        "line 1, column 24: this range runs backwards"
    );
    assert!(refusal(parse("target area: x=5..1000001, y=1..3")).contains("-1000000 to 1000000"));
}

#[test]
fn agrees_with_flying_every_shot_at_targets_anywhere() {
    for_seeds(200, |rng| {
        let (left, bottom) = (rng.i64(-30..30), rng.i64(-15..12));
        let (across, heights) = ((left, left + rng.i64(0..9)), (bottom, bottom + rng.i64(0..12)));
        let flown = fly_all(across, heights, 40);
        let target = Target { across, heights };
        if target.catches_every_lob() {
            assert_eq!(flown.0, 40 * 41 / 2, "{across:?} {heights:?}");
        } else {
            assert_eq!((part1(&target), part2(&target)), flown, "{across:?} {heights:?}");
            assert_eq!(target.hits(), Ok(fast::hits(&target)), "{across:?} {heights:?}");
        }
    });
}

#[test]
fn agrees_with_flying_every_shot_on_samples() {
    for_samples(&DAY, 1, |input| {
        let read = |axis| sides(input.split_once(axis).unwrap().1).unwrap().1;
        assert_eq!(answers(input), fly_all(read("x="), read("y="), 200));
    });
}
