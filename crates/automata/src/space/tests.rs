use std::collections::HashSet;

use advent_grid::Point;
use advent_kernels::simd;
use fastrand::Rng;

use super::*;

fn random_rule(rng: &mut Rng) -> Rule {
    let mut counts = || (0..128).filter(|&count| rng.u8(..4 + count / 4) == 0).collect::<Vec<_>>();
    Rule::new().born(&counts()).survives(&counts())
}

fn agrees_with_plain<const N: usize>(plane: &Grid<bool>, rule: Rule, batches: &[usize]) {
    let start = plane.find_all(|&alive| alive).map(PointN::<N>::in_plane);
    let mut live: HashSet<_, rustc_hash::FxBuildHasher> = start.collect();
    for _ in 0..batches.iter().sum() {
        live = plain::step_set(&live, PointN::neighbours, |alive, count| rule.next(alive, count));
    }
    simd::on_every_level(|| {
        let world =
            batches.iter().fold(Space::flat(plane), |world, &n| world.evolve(rule, n as u64));
        assert_eq!(world.population(), live.len());
        assert_eq!(world.cells().collect::<FxHashSet<_>>(), live);
        for cell in live.iter().take(50).flat_map(|cell| cell.axis_neighbours()) {
            assert_eq!(world.contains(cell), live.contains(&cell));
        }
    });
}

#[test]
fn a_flat_start_agrees_with_the_plain_stepper_under_any_rule() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..6 {
        let rule = random_rule(&mut rng);
        let wide = Grid::from_fn(rng.usize(1..90), rng.usize(1..6), |_| rng.bool());
        let small = Grid::from_fn(rng.usize(1..5), rng.usize(1..5), |_| rng.bool());
        agrees_with_plain::<2>(&wide, rule, &[19]);
        agrees_with_plain::<3>(&wide, rule, &[2, 0, 3]);
        agrees_with_plain::<4>(&small, rule, &[1, 2]);
        agrees_with_plain::<5>(&small, rule, &[2]);
    }
}

#[test]
fn a_count_beyond_a_byte_does_not_wrap_round() {
    let counts: Vec<u8> = (1..128).collect();
    let rule = Rule::new().born(&counts).survives(&counts);
    agrees_with_plain::<6>(&Grid::filled(1, 1, true), rule, &[2]);
}

#[test]
fn an_empty_plane_stays_empty() {
    let world = Space::<4>::flat(&Grid::filled(0, 0, true)).evolve(Rule::new().born(&[0]), 3);
    assert_eq!(world.population(), 0);
    assert!(!world.contains(PointN([i64::MAX, 0, i64::MIN, 0])));
}

#[test]
fn a_large_and_nearly_empty_box_is_given_up() {
    let plane = Grid::from_fn(600, 600, |Point { x, y }| x == 599 && y < 3);
    let world = Space::<5>::flat(&plane);
    assert!(matches!(world.evolve(Rule::LIFE, 1).0, Cells::Folded(_)));
    let still = world.evolve(Rule::new().survives(&[0, 1, 2]), 4);
    assert!(matches!(still.0, Cells::Scattered(_)));
    assert_eq!(still.cells().collect::<HashSet<_>>(), world.cells().collect());
}

#[test]
fn cells_may_lie_anywhere() {
    let far = 1 << 50;
    let world: Space<3> =
        [[0, 0, far], [0, 0, far + 1], [-far, 0, 0]].map(PointN).into_iter().collect();
    let next = world.evolve(Rule::new().born(&[2]).survives(&[0]), 1);
    assert_eq!(next.population(), 17);
    assert!(next.contains(PointN([-far, 0, 0])) && next.contains(PointN([1, 1, far])));
}
