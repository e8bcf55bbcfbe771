use advent_puzzle::Rng;
use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;
use crate::sample::{Layout, lay_out, report};

const APART: Point3 = Point3::new(700, -30, 4);

/// The answers, read off the layout that the reports were made from.
fn truth(layout: &Layout) -> (usize, u64) {
    let beacons: FxHashSet<_> = layout.iter().flat_map(|(_, beacons)| beacons).collect();
    let distances = layout.iter().flat_map(|a| layout.iter().map(|b| a.0.manhattan(b.0)));
    (beacons.len(), distances.max().unwrap())
}

fn answers(input: &str) -> Result<(usize, u64)> {
    let reports = parse(input)?;
    Ok((part1(&reports)?, part2(&reports)?))
}

/// Two scanners that each see 14 beacons of their own, besides `shared`.
fn two_sharing(rng: &mut Rng, shared: &[Point3]) -> String {
    let mut seen = || [shared, &random_beacons(rng, 14)].concat();
    let layout = vec![(Point3::ORIGIN, seen()), (APART, seen())];
    report(rng, &layout)
}

fn random_beacons(rng: &mut Rng, count: usize) -> Vec<Point3> {
    (0..count).map(|_| Point3::new(rng.i64(0..900), rng.i64(0..900), rng.i64(0..900))).collect()
}

#[test]
fn a_lone_scanner_needs_no_joining() {
    assert_eq!(answers("--- scanner 0 ---\n1,2,3\n-4,5,6"), Ok((2, 0)));
}

#[test]
fn twelve_shared_beacons_join_in_any_order_and_eleven_never_do() {
    for_seeds(200, |rng| {
        let shared = random_beacons(rng, OVERLAP);
        assert_eq!(answers(&two_sharing(rng, &shared)), Ok((40, 734)));
        let error = refusal(answers(&two_sharing(rng, &shared[1..])));
        assert!(error.starts_with("line 28, column 1: scanner 1 cannot be joined"));
    });
}

#[test]
fn a_mirror_image_does_not_join() {
    let rng = &mut Rng::with_seed(0);
    let beacons = random_beacons(rng, 20);
    let mirrored = beacons.iter().map(|&beacon| -beacon).collect();
    let input = report(rng, &vec![(Point3::ORIGIN, beacons), (APART, mirrored)]);
    assert!(refusal(answers(&input)).contains("cannot be joined"));
}

#[test]
fn repeated_distances_along_the_axes_do_not_mislead() {
    let arm = |step: Point3, length| (1..=length).map(move |times| step * times);
    let arms =
        [arm(Point3::new(9, 0, 0), 3), arm(Point3::new(0, 9, 0), 4), arm(Point3::new(0, 0, 9), 5)];
    let shared: Vec<_> = arms.into_iter().flatten().collect();
    for_seeds(50, |rng| assert_eq!(answers(&two_sharing(rng, &shared)), Ok((40, 734))));
}

#[test]
fn beacons_in_a_line_leave_the_turn_open() {
    let line: Vec<_> = (1..=12).map(|at| Point3::new(at * at, 0, 0)).collect();
    let input = two_sharing(&mut Rng::with_seed(0), &line);
    assert_eq!(refusal(answers(&input)), "line 29, column 1: scanner 1 fits in more than one way");
    assert_eq!(part1_plain(&parse(&input).unwrap()), part1(&parse(&input).unwrap()));
}

#[test]
fn refuses_bad_reports() {
    assert_eq!(
        refusal(parse("--- scanner 0 ---\n1,2,3\n\n--- scanner 1 ---\n1,2,3\n1,2,3")),
        "line 6, column 1: scanner 1 lists this beacon twice"
    );
    assert!(refusal(parse("--- scanner 0 ---\n1,2")).starts_with("line 2, column 4: expected `,`"));
}

#[test]
fn size_and_work_are_limited() {
    let crowded = |count| format!("--- scanner 0 ---{}", "\n0,0,0".repeat(count));
    assert!(refusal(parse(&crowded(MOST_SEEN + 1))).ends_with("more than 500 beacons"));
    assert!(refusal(parse(&crowded(MOST_SIGHTINGS + 1))).ends_with("more than 200000 beacons"));
    let scanners = parse(&DAY.generate(0, 1).unwrap()).unwrap().scanners;
    assert!(refusal(fast::join(&scanners, 100)).ends_with("limit of 100 steps"));
}

#[test]
fn recovers_the_layout_of_samples() {
    for_seeds(24, |rng| {
        let count = rng.usize(1..80);
        let layout = lay_out(rng, count);
        assert_eq!(answers(&report(rng, &layout)), Ok(truth(&layout)));
    });
}

#[test]
fn a_sample_lists_exactly_the_beacons_in_range() {
    for_seeds(8, |rng| {
        let layout = lay_out(rng, 30);
        for (position, seen) in &layout {
            for beacon in layout.iter().flat_map(|(_, beacons)| beacons) {
                assert_eq!(seen.contains(beacon), beacon.chebyshev(*position) <= 1000);
            }
        }
    });
}

#[test]
fn voting_agrees_with_the_tuned_solver() {
    for_small_samples(&DAY, 6, |input| {
        let reports = parse(input).unwrap();
        assert_eq!(
            (part1_plain(&reports), part2_plain(&reports)),
            (part1(&reports), part2(&reports))
        );
    });
}
