//! A quick test that rules out nearly every pair of particles.
//!
//! If two particles meet at time t, the matrix of the differences of their coefficients takes
//! (t², t, 1) to zero. Its determinant is then zero, and so are the low 16 bits of that, which a
//! vector works out for 32 pairs at once.

use std::array;

use advent_algo::ones;
use advent_kernels::simd::{self, Simd, SimdBase, SimdMask, dispatch, i16x32};

use crate::Particle;

const LANES: usize = 32;

/// Each of the nine coefficients, of as many particles as there are lanes.
type Batch = [[i16; LANES]; 9];

#[inline(always)]
fn partners<S: Simd>(simd: S, batches: &[Batch], particle: usize) -> Vec<usize> {
    let own = &batches[particle / LANES];
    let mut found = Vec::new();
    for (index, batch) in batches[..=particle / LANES].iter().enumerate() {
        macro_rules! gaps {
            ($($entry:literal)*) => {
                [$(i16x32::from_slice(simd, &batch[$entry]) - own[$entry][particle % LANES]),*]
            };
        }
        let [ax, bx, cx, ay, by, cy, az, bz, cz] = gaps!(0 1 2 3 4 5 6 7 8);
        let determinant =
            ax * (by * cz - cy * bz) + bx * (cy * az - ay * cz) + cx * (ay * bz - by * az);
        let lanes = determinant.simd_eq(0).to_bitmask();
        if lanes != 0 {
            found.extend(
                ones(lanes).map(|lane| index * LANES + lane).filter(|&other| other < particle),
            );
        }
    }
    found
}

/// Every pair that meets, and a few others.
pub fn pairs(swarm: &[Particle]) -> impl Iterator<Item = [usize; 2]> {
    let batch = |particles: &[Particle]| {
        // The constant terms are all even, and halving them keeps one more bit of the determinant.
        let low_bits = |particle: &Particle, entry: usize| {
            (particle.0[entry / 3][entry % 3] >> usize::from(entry % 3 == 2)) as i16
        };
        array::from_fn(|entry| {
            array::from_fn(|lane| particles.get(lane).map_or(0, |one| low_bits(one, entry)))
        })
    };
    let batches: Vec<Batch> = swarm.chunks(LANES).map(batch).collect();
    let level = simd::level();
    (0..swarm.len()).flat_map(move |particle| {
        let others = dispatch!(level, simd => partners(simd, &batches, particle));
        others.into_iter().map(move |other| [other, particle])
    })
}
