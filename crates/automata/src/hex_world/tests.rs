use advent_kernels::simd::on_every_level;

use super::*;
use crate::plain;

fn assert_agrees_with_plain(cells: &FxHashSet<Hex>, rule: Rule, generations: u64) {
    let step =
        |live, _| plain::step_set(&live, Hex::neighbours, |alive, count| rule.next(alive, count));
    let expected = (0..generations).fold(cells.clone(), step);
    on_every_level(|| {
        let world = HexWorld::by_toggling(cells.iter().copied()).evolve(rule, generations).unwrap();
        assert_eq!(world.population(), expected.len());
        assert_eq!(world.cells().into_iter().collect::<FxHashSet<_>>(), expected);
    });
}

#[test]
fn agrees_with_the_plain_stepper_under_any_rule() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..40 {
        let mut counts = || (0..=6).filter(|_| rng.bool()).collect::<Vec<u8>>();
        let rule = Rule::new().born(&counts()).survives(&counts());
        let (width, height) = (rng.i64(1..140), rng.i64(1..20));
        let cells =
            (0..60).map(|_| Hex::new(rng.i64(0..width) - 500, rng.i64(0..height))).collect();
        assert_agrees_with_plain(&cells, rule, rng.u64(0..20));
    }
}

#[test]
fn growth_at_full_speed_stays_inside_the_box() {
    let flood = Rule::new().born(&[1, 2, 3]).survives(&[0, 1, 2, 3, 4, 5, 6]);
    for generations in 60..=66 {
        let world = HexWorld::by_toggling([Hex::ORIGIN, Hex::new(1, 0)])
            .evolve(flood, generations)
            .unwrap();
        assert_eq!(world.population() as u64, 3 * generations * generations + 5 * generations + 2);
    }
}

#[test]
fn far_apart_groups_do_not_need_the_box_between_them() {
    let far = Hex::new(4_000_000, -9_000_000);
    let cells = [Hex::ORIGIN, Hex::new(1, 0), far, far + Hex::new(0, 1)].into_iter().collect();
    assert_agrees_with_plain(&cells, Rule::new().born(&[2]).survives(&[1, 2]), 20);
}
