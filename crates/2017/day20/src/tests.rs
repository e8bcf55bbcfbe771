use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

/// Particles on the x axis, each as its position, velocity and acceleration.
fn on_a_line(particles: &[[i64; 3]]) -> Vec<Particle> {
    let line = |[p, v, a]: &[i64; 3]| format!("p=<{p},0,0>, v=<{v}, 0,0>, a=<{a},0,0>");
    parse(&particles.iter().map(line).join("\n")).unwrap()
}

#[test]
fn a_tie_in_acceleration_goes_to_the_particle_that_starts_against_it() {
    assert_eq!(part1(&on_a_line(&[[0, 0, 1], [9_000_000, -5, 1], [0, -2, -1]])), Ok(1));
    assert_eq!(part1(&on_a_line(&[[1, 3, 0], [7, -3, 0]])), Ok(1));
    let error = refusal(part1(&on_a_line(&[[1, 2, 3], [-1, -2, -3]])));
    assert_eq!(error, "particles 0 and 1 stay equally near for ever");
}

#[test]
fn a_collision_may_come_very_late() {
    assert_eq!(part2(&on_a_line(&[[-LARGEST, 1, 0], [LARGEST, 0, 0]])), Ok(0));
    let extremes = on_a_line(&[[LARGEST, -LARGEST, -LARGEST], [-LARGEST, LARGEST, LARGEST]]);
    assert_eq!(part2(&extremes), Ok(2));
    let huge_discriminant = on_a_line(&[[-LARGEST, LARGEST - 1, 1], [LARGEST, -LARGEST + 1, -1]]);
    assert_eq!(part2(&huge_discriminant), Ok(0));
}

#[test]
fn a_destroyed_particle_hits_nothing_more() {
    assert_eq!(part2(&on_a_line(&[[0, 1, 0], [2, 0, 0], [5, 0, 0]])), Ok(1));
}

#[test]
fn algebra_agrees_with_ticking() {
    for_seeds(40, |rng| {
        let mut small = |most: i64| [(); 3].map(|()| rng.i64(-most..=most));
        let mut moving: Vec<_> = (0..70).map(|_| [small(2), small(1), small(1)]).collect();
        let text = |vector: [i64; 3]| vector.iter().join(",");
        let line =
            |&[p, v, a]: &[_; 3]| format!("p=<{}>, v=<{}>, a=<{}>", text(p), text(v), text(a));
        let swarm = parse(&moving.iter().map(line).join("\n")).unwrap();
        for _ in 0..20 {
            let crowds = moving.iter().counts_by(|particle| particle[0]);
            moving.retain(|particle| crowds[&particle[0]] == 1);
            for [p, v, a] in &mut moving {
                *v = array::from_fn(|axis| v[axis] + a[axis]);
                *p = array::from_fn(|axis| p[axis] + v[axis]);
            }
        }
        assert_eq!(part2_plain(&swarm), Ok(moving.len()));
        on_every_level(|| assert_eq!(part2(&swarm), Ok(moving.len())));
    });
}

#[test]
fn a_vector_has_three_numbers() {
    assert!(
        refusal(parse("p=<1,2>, v=<0,0,0>, a=<0,0,0>"))
            .starts_with("line 1, column 7: expected `,`")
    );
}
