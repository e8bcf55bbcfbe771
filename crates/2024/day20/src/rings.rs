//! Tries each leap from a whole block of squares at once, in rings of equal length.

use advent_grid::Grid;
use advent_kernels::simd::{self, *};

use crate::{Race, leaps};

const LANES: usize = 32;
const VECTORS: usize = 8;
const BLOCK: usize = LANES * VECTORS;

/// `None` if the race is too long for 16 bits.
pub fn count_cheats(race: &Race, longest: i64) -> Option<usize> {
    let allowed = i16::try_from(race.allowed).ok().filter(|&allowed| allowed < i16::MAX)?;
    // Rows lie far enough apart that no leap wraps from one to the next.
    let stride = race.to_end.width() + longest as usize;
    let margin = (stride + 1) * longest as usize;
    let squares = (stride * race.to_end.height()).next_multiple_of(BLOCK);
    let spare = |steps: i32| i32::from(allowed).wrapping_sub(steps).max(-1) as i16;
    let spare = laid_out(race.from_start, stride, 0, vec![-1; squares], spare);
    let walls = vec![i16::MAX; squares + 2 * margin];
    let to_end = laid_out(race.to_end, stride, margin, walls, |it| it.min(i16::MAX.into()) as i16);

    let mut rings = vec![Vec::new(); longest as usize + 1];
    for (leap, length) in leaps(longest) {
        rings[length as usize].push((margin as i64 + leap.y * stride as i64 + leap.x) as usize);
    }
    Some(dispatch!(simd::level(), simd => count(simd, &spare, &to_end, &rings)))
}

fn laid_out(
    steps: &Grid<i32>,
    stride: usize,
    margin: usize,
    mut cells: Vec<i16>,
    narrow: impl Fn(i32) -> i16,
) -> Vec<i16> {
    for (new, old) in cells[margin..].chunks_mut(stride).zip(steps.rows()) {
        new.iter_mut().zip(old).for_each(|(new, &old)| *new = narrow(old));
    }
    cells
}

#[inline(always)]
fn count<S: Simd>(simd: S, spare: &[i16], to_end: &[i16], rings: &[Vec<usize>]) -> usize {
    let (zero, one) = (i16x32::splat(simd, 0), i16x32::splat(simd, 1));
    let mut total = 0;
    for (index, block) in spare.as_chunks::<BLOCK>().0.iter().enumerate() {
        let to_end = &to_end[index * BLOCK..];
        let (mut spare, mut counts) = ([zero; VECTORS], [zero; VECTORS]);
        for (spare, lanes) in spare.iter_mut().zip(block.as_chunks::<LANES>().0) {
            *spare = i16x32::from_slice(simd, lanes);
        }
        for ring in rings {
            for &leap in ring {
                let landings = to_end[leap..][..BLOCK].as_chunks::<LANES>().0;
                for vector in 0..VECTORS {
                    let is_good =
                        i16x32::from_slice(simd, &landings[vector]).simd_le(spare[vector]);
                    counts[vector] = is_good.select(counts[vector] + one, counts[vector]);
                }
            }
            for spare in &mut spare {
                *spare -= one;
            }
        }
        // A square has under 1,000 leaps, so the lanes of one vector add up within 16 bits.
        for count in counts {
            total += count.reduce_sum() as usize;
        }
    }
    total
}
