use advent_kernels::simd::on_every_level;

use super::*;

/// One step, by rescanning the grid for each wave.
fn plain_step(energies: &mut Grid<u8>) -> Vec<Vec<Point>> {
    *energies = energies.map(|energy| energy + 1);
    let mut waves: Vec<Vec<Point>> = Vec::new();
    let mut has_flashed = energies.map(|_| false);
    loop {
        let wave: Vec<_> =
            energies.points().filter(|&at| energies[at] > 9 && !has_flashed[at]).collect();
        if wave.is_empty() {
            *energies = energies.map(|&energy| if energy > 9 { 0 } else { energy });
            return waves;
        }
        for &point in &wave {
            has_flashed[point] = true;
            for neighbour in point.neighbours8() {
                if let Some(energy) = energies.get_mut(neighbour) {
                    *energy += 1;
                }
            }
        }
        waves.push(wave);
    }
}

#[test]
fn every_shape_agrees_with_the_plain_rules() {
    let mut rng = fastrand::Rng::with_seed(11);
    for (width, height) in
        (1..=12).flat_map(|width| [1, 2, 3, 10, 15, 16, 17].map(|height| (width, height)))
    {
        let start = Grid::from_fn(width, height, |_| rng.u8(0..10));
        let mut energies = start.clone();
        let flashes: usize = (0..30).map(|_| plain_step(&mut energies).concat().len()).sum();
        on_every_level(|| {
            let mut cascade = Cascade::new(&start);
            cascade.advance(13);
            cascade.advance(17);
            assert_eq!((cascade.flashes(), cascade.energies()), (flashes as u64, &energies));
        });
        let mut waves = Cascade::new(&energies).next_waves();
        for wave in &mut waves {
            wave.sort_by_key(|point| (point.y, point.x));
        }
        assert_eq!(waves, plain_step(&mut energies));
    }
}

#[test]
fn a_unison_that_has_passed_is_remembered() {
    let mut cascade = Cascade::new(&Grid::filled(20, 2, 7));
    cascade.advance(50);
    assert_eq!((cascade.first_unison(1000), cascade.steps()), (Ok(3), 50));
}

#[test]
fn a_cycle_and_the_limit_are_told_apart() {
    // Each of a pair lifts the other once a period, so they keep their distance.
    let stripes = |width| Cascade::new(&Grid::from_fn(width, 1, |point| 5 * (point.x % 2) as u8));
    assert_eq!(stripes(2).first_unison(1000), Err(NoUnison::Cycle(9)));
    assert_eq!(stripes(2).first_unison(4), Err(NoUnison::Limit(4)));
    assert!(matches!(stripes(30).first_unison(100_000), Err(NoUnison::Cycle(_))));
}
