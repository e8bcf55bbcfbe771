//! Steps all three axes of four moons at once, with each axis in four lanes of one vector.

use advent_kernels::simd::{self, Simd, SimdBase, SimdMask, dispatch, i32x16};

/// Steps between checks that the numbers are far from wrapping round.
const STRETCH: u64 = 1 << 10;
const SAFE_POSITION: u32 = 1 << 29;
const SAFE_VELOCITY: u32 = 1 << 18;

/// Each axis's period, if there are four moons and each axis comes to a standstill in time.
pub fn periods(start: &[Vec<i64>; 3], most_steps: u64) -> Option<[u64; 3]> {
    let mut lanes = [0; 16];
    for (lanes, axis) in lanes.as_chunks_mut::<4>().0.iter_mut().zip(start) {
        *lanes = <[i64; 4]>::try_from(&axis[..]).ok()?.map(|position| position as i32);
    }
    dispatch!(simd::level(), simd => run(simd, lanes, most_steps))
}

#[inline(always)]
fn run<S: Simd>(simd: S, start: [i32; 16], most_steps: u64) -> Option<[u64; 3]> {
    let (mut positions, zero) = (i32x16::load_array(simd, start), i32x16::splat(simd, 0));
    let (mut velocities, mut periods) = (zero, [0; 3]);
    // The first lane of each axis whose period is still unknown.
    let mut open = 0x111;
    for step in (0..most_steps).map(|done| done + 1) {
        let one = positions.slide_within_blocks::<1>(positions) - positions;
        let two = positions.slide_within_blocks::<2>(positions) - positions;
        let three = positions.slide_within_blocks::<3>(positions) - positions;
        let (near, far) = (one.clamp(-1, 1) + two.clamp(-1, 1), three.clamp(-1, 1));
        // Summed apart, so that neither waits for the other.
        (positions, velocities) = (positions + velocities + far + near, velocities + far + near);

        let still = velocities.simd_eq(zero).to_bitmask();
        // Velocities add up to 0, so three that are 0 mean that the fourth is.
        let stopped = still & still >> 1 & still >> 2 & open;
        if stopped != 0 {
            for axis in (0..3).filter(|axis| stopped >> (4 * axis) & 1 == 1) {
                let is_back = positions.to_array()[4 * axis..][..4] == start[4 * axis..][..4];
                periods[axis] = if is_back { step } else { 2 * step };
            }
            open ^= stopped;
            if open == 0 {
                return Some(periods);
            }
        }
        if step % STRETCH == 0 {
            let is_within =
                |lanes: [i32; 16], most| lanes.iter().all(|lane| lane.unsigned_abs() < most);
            if !is_within(positions.to_array(), SAFE_POSITION)
                || !is_within(velocities.to_array(), SAFE_VELOCITY)
            {
                return None;
            }
        }
    }
    None
}
