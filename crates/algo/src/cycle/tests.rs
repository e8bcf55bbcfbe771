use super::*;

/// Counts up from 0, and falls back to `start` every `period` steps after reaching it.
fn lasso(start: u64, period: u64) -> impl Fn(&u64) -> u64 + Copy {
    move |&n| if n + 1 == start + period { start } else { n + 1 }
}

fn lassos() -> impl Iterator<Item = (u64, u64)> {
    (0..20).flat_map(|start| (1..20).map(move |period| (start, period)))
}

#[test]
fn every_cycle_is_found_within_three_times_its_first_repeat() {
    for (start, period) in lassos() {
        let limit = 3 * (start + period);
        let cycle = Cycle { state: start, start, period, shift: () };
        assert_eq!(find(0, limit, lasso(start, period)), Ok(cycle));
        let orbit = orbit(0, start + period, lasso(start, period)).unwrap();
        assert_eq!((orbit.lead_in() as u64, orbit.period() as u64), (start, period));

        let end = if period == 1 { Ok((start, start)) } else { Err(Error::Oscillates { period }) };
        assert_eq!(settle(0, limit, lasso(start, period)), end);
    }
}

#[test]
fn skipping_agrees_with_stepping() {
    for (start, period) in lassos() {
        let step = |n: &u64| (lasso(start, period)(n), *n as i64 - 3);
        let (mut shape, mut place) = (0, 0);
        for steps in 0..150 {
            assert_eq!(skip_shifted(0, steps, 120, step), Ok((shape, place)));
            let (next, shift) = step(&shape);
            (shape, place) = (next, place + shift);
        }
        let shift = (start..start + period).map(|n| n as i64 - 3).sum::<i64>();
        assert_eq!(find_shifted(0, 120, step).unwrap().shift, shift);
    }
}

#[test]
fn runs_stop_at_their_limits() {
    let count = |n: &u64| n + 1;
    let no_repeat = Error::NoRepeat { limit: 50 };
    assert_eq!(settle(0, 50, count), Err(no_repeat));
    assert_eq!(find(0, 50, count), Err(no_repeat));
    assert_eq!(orbit(0, 50, count).err(), Some(no_repeat));
    assert_eq!(skip(0, 50, 50, count), Ok(50));
    assert_eq!(skip(0, 51, 50, count), Err(no_repeat));
    assert_eq!(skip_shifted((), u64::MAX, 50, |()| ((), 1_i64)), Err(Error::TooFar));
}
