use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn two_moons_swing_past_each_other() {
    let moons = parse("<x=0, y=5, z=0>\n<x=3, y=5, z=0>").unwrap();
    assert_eq!(STEPS.with(2, || part1(&moons)), (3 + 5) * 2 + 5 * 2);
    assert_eq!(part2(&moons), Ok(8));
}

#[test]
fn periods_agree_with_waiting_for_the_start() {
    for_seeds(40, |rng| {
        let start = [(); 3].map(|()| (0..4).map(|_| rng.i64(-3..4)).collect::<Vec<_>>());
        let waited = start.each_ref().map(|start| {
            let mut axis = Axis::new(start);
            (1..=4000).find(|_| {
                axis.step();
                axis.positions == *start && axis.velocities == [0; 4]
            })
        });
        if let [Some(x), Some(y), Some(z)] = waited {
            assert_eq!(start.each_ref().map(|start| period(start, 4000)), waited);
            on_every_level(|| assert_eq!(fast::periods(&start, 4000), Some([x, y, z])));
        } else {
            assert_eq!(fast::periods(&start, 2000), None);
        }
    });
}

#[test]
fn a_far_moon_is_refused() {
    assert!(
        refusal(parse("<x=1, y=2000000, z=3>"))
            .starts_with("line 1, column 9: expected a number from")
    );
}
