//! Which later boxes meet a box, sixteen at a time.

use advent_grid::{Cuboid, Point3};
use advent_kernels::simd::{self, *};

use crate::Step;

const LANES: usize = 16;

pub struct Overlaps<'a> {
    steps: &'a [Step],
    blocks: Vec<Block>,
}

/// The corners of sixteen boxes, by axis.
#[derive(Clone, Default)]
struct Block {
    min: [[i32; LANES]; 3],
    max: [[i32; LANES]; 3],
}

/// Clamping keeps order, so boxes that meet still do. Far ones that are apart may seem to.
#[inline(always)]
fn narrow(Point3 { x, y, z }: Point3) -> [i32; 3] {
    let clamp = |coordinate: i64| coordinate.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    [clamp(x), clamp(y), clamp(z)]
}

impl<'a> Overlaps<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        let mut blocks = vec![Block::default(); steps.len().div_ceil(LANES)];
        for (index, Step { cuboid, .. }) in steps.iter().enumerate() {
            let (block, lane) = (&mut blocks[index / LANES], index % LANES);
            for axis in 0..3 {
                block.min[axis][lane] = narrow(cuboid.min())[axis];
                block.max[axis][lane] = narrow(cuboid.max())[axis];
            }
        }
        Self { steps, blocks }
    }

    /// Fills `found` with the boxes of later steps that may meet the one at `index`.
    pub fn after(&self, index: usize, found: &mut Vec<Cuboid>) {
        found.clear();
        dispatch!(simd::level(), simd => self.scan(simd, index, found));
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, index: usize, found: &mut Vec<Cuboid>) {
        let cuboid = self.steps[index].cuboid;
        let (min, max) = (narrow(cuboid.min()), narrow(cuboid.max()));
        let mut later = u64::MAX << (index % LANES + 1);
        // Four blocks fill a mask, which makes for fewer branches that are hard to predict.
        for (group, blocks) in self.blocks[index / LANES..].chunks(4).enumerate() {
            let mut meeting = 0;
            for (place, block) in blocks.iter().enumerate() {
                let mut apart = 0;
                for axis in 0..3 {
                    let above = i32x16::load_array(simd, block.min[axis]).simd_gt(max[axis]);
                    let below = i32x16::load_array(simd, block.max[axis]).simd_lt(min[axis]);
                    apart |= (above | below).to_bitmask() as u16;
                }
                meeting |= u64::from(!apart) << (place * LANES);
            }
            meeting &= std::mem::replace(&mut later, u64::MAX);
            let steps = &self.steps[(index / LANES + 4 * group) * LANES..];
            while let Some(step) =
                steps.get(meeting.trailing_zeros() as usize).filter(|_| meeting != 0)
            {
                found.push(step.cuboid);
                meeting &= meeting - 1;
            }
        }
    }
}
