use advent_puzzle::testing::{for_seeds, for_small_samples, refusal};

use super::*;

#[test]
fn agrees_with_searching_a_wide_rectangle() {
    for_small_samples(&DAY, 30, |input| {
        let scan = parse(input).unwrap();
        assert_eq!(part2(&scan).unwrap(), scan.quickest_within(50).unwrap());
    });
}

#[test]
fn the_best_route_may_stray_far() {
    let scans = (0..20).map(|depth| Scan { depth: 3000 + 3 * depth, target: (2, 400) });
    let mut minutes = scans.map(|scan| (scan, part2(&scan).unwrap()));
    let (scan, best) =
        minutes.find(|&(scan, best)| best < scan.quickest_within(25).unwrap()).unwrap();
    assert_eq!(scan.quickest_within(100), Ok(best));
}

#[test]
fn the_wavefront_agrees_with_the_plain_solver() {
    advent_kernels::simd::on_every_level(|| {
        for_seeds(4, |rng| {
            let mut side = || rng.usize(..200) >> rng.u8(..6);
            let scan = Scan { target: (side(), side()), depth: rng.u32(..) };
            assert_eq!(part2(&scan), part2_plain(&scan));
        });
    });
}

#[test]
fn an_allowance_is_enough_just_if_the_best_route_keeps_to_it() {
    for_seeds(6, |rng| {
        let scan =
            Scan { depth: 3 * rng.u32(..6000), target: (rng.usize(..80), rng.usize(9..150)) };
        let best = part2_plain(&scan).unwrap();
        let slack = best as usize - scan.target.0 - scan.target.1;
        assert_eq!(fast::minutes_within(scan, slack), Ok(Some(best)));
        assert_eq!(fast::minutes_within(scan, slack - 1), Ok(None));
    });
}

#[test]
fn faults_are_named() {
    assert!(refusal(part2(&parse("depth: 4\ntarget: 1,1").unwrap())).contains("mouth is wet"));
    assert!(refusal(parse("depth: 3\ntarget: 1,-1")).starts_with("line 2, column 11"));
    let huge = parse("depth: 3\ntarget: 9999,9999").unwrap();
    assert!(refusal(part2(&huge)).ends_with("regions are needed"));
    assert!(refusal(part1(&huge)).ends_with("regions are needed"));
}
