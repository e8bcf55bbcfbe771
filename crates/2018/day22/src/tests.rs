use advent_algo::search::cheapest;
use advent_grid::{Grid, Point};
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

/// The risk, and the minutes within `margin` of the target's rectangle.
fn within(Scan { depth, target: (x, y) }: Scan, margin: usize) -> (u32, u32) {
    let target = Point::new(x as i64, y as i64);
    let mut erosion = Grid::filled(x + margin + 1, y + margin + 1, 0);
    for at in erosion.points() {
        let index = match (at.x, at.y) {
            _ if at == target => 0,
            (x, 0) => x * 16_807,
            (0, y) => y * 48_271,
            (x, y) => erosion[Point::new(x - 1, y)] * erosion[Point::new(x, y - 1)],
        };
        erosion[at] = (index + i64::from(depth)) % 20_183;
    }
    let inside = erosion.iter().filter(|(at, _)| at.x <= target.x && at.y <= target.y);
    let moves = |&(at, tool): &(Point, i64)| {
        let steps = at.neighbours4().map(|next| ((next, tool), 1));
        let all = steps.into_iter().chain([0, 1, 2].map(|tool| ((at, tool), 7)));
        all.filter(|&((at, tool), _)| erosion.get(at).is_some_and(|level| level % 3 != tool))
    };
    let route = cheapest((Point::ORIGIN, 1), moves, |&state| state == (target, 1));
    (inside.map(|(_, level)| *level as u32 % 3).sum(), route.unwrap().unwrap().cost as u32)
}

#[test]
fn agrees_with_searching_a_wide_rectangle() {
    for_seeds(30, |rng| {
        let scan = Scan { depth: 3 * rng.u32(..6000), target: (rng.usize(..20), rng.usize(..20)) };
        assert_eq!((part1(&scan).unwrap(), part2(&scan).unwrap()), within(scan, 50));
    });
}

#[test]
fn the_best_route_may_stray_far() {
    let scans = (0..20).map(|depth| Scan { depth: 3000 + 3 * depth, target: (2, 400) });
    let mut minutes = scans.map(|scan| (scan, part2(&scan).unwrap()));
    let (scan, best) = minutes.find(|&(scan, best)| best < within(scan, 25).1).unwrap();
    assert_eq!(best, within(scan, 100).1);
}

#[test]
fn the_wavefront_agrees_with_the_plain_solver() {
    advent_kernels::simd::on_every_level(|| {
        for_seeds(8, |rng| {
            let mut side = || rng.usize(..200) >> rng.u8(..6);
            let scan = Scan { target: (side(), side()), depth: rng.u32(..) };
            assert_eq!(part2(&scan), part2_plain(&scan));
        });
    });
}

#[test]
fn an_allowance_is_enough_just_if_the_best_route_keeps_to_it() {
    for_seeds(20, |rng| {
        let scan =
            Scan { depth: 3 * rng.u32(..6000), target: (rng.usize(..80), rng.usize(9..150)) };
        let best = part2_plain(&scan).unwrap();
        let slack = best as usize - scan.target.0 - scan.target.1;
        assert_eq!(wavefront::minutes_within(scan, slack), Ok(Some(best)));
        assert_eq!(wavefront::minutes_within(scan, slack - 1), Ok(None));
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
