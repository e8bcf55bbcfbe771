//! Which later boxes meet a box, sixteen at a time.

use advent_algo::ones;
use advent_grid::{Cuboid, Point3};
use advent_kernels::simd::{self, *};

use crate::Step;

const LANES: usize = 16;

pub struct Overlaps<'a> {
    steps: &'a [Step],
    blocks: Vec<Block>,
    /// How many low bits a coordinate drops to fit a lane.
    shift: u32,
}

/// The corners of sixteen boxes, by axis.
#[derive(Clone, Default)]
struct Block {
    min: [[i32; LANES]; 3],
    max: [[i32; LANES]; 3],
}

/// Dropping bits keeps order, so boxes that meet still do. Ones that nearly meet may seem to.
#[inline(always)]
fn narrow(Point3 { x, y, z }: Point3, shift: u32) -> [i32; 3] {
    [(x >> shift) as i32, (y >> shift) as i32, (z >> shift) as i32]
}

impl<'a> Overlaps<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        let corners = steps.iter().flat_map(|step| [step.cuboid.min(), step.cuboid.max()]);
        let farthest = corners.map(|corner| corner.chebyshev(Point3::ORIGIN)).fold(1, u64::max);
        let shift = farthest.ilog2().saturating_sub(i32::MAX.ilog2());
        let mut blocks = vec![Block::default(); steps.len().div_ceil(LANES)];
        for (index, Step { cuboid, .. }) in steps.iter().enumerate() {
            let (block, lane) = (&mut blocks[index / LANES], index % LANES);
            for axis in 0..3 {
                block.min[axis][lane] = narrow(cuboid.min(), shift)[axis];
                block.max[axis][lane] = narrow(cuboid.max(), shift)[axis];
            }
        }
        Self { steps, blocks, shift }
    }

    /// Adds to `found` the boxes of later steps that meet the one at `index`.
    pub fn after(&self, index: usize, found: &mut Vec<Cuboid>) {
        dispatch!(simd::level(), simd => self.scan(simd, index, found));
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, index: usize, found: &mut Vec<Cuboid>) {
        let cuboid = self.steps[index].cuboid;
        let (min, max) = (narrow(cuboid.min(), self.shift), narrow(cuboid.max(), self.shift));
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
            for step in ones(meeting).map_while(|lane| steps.get(lane)) {
                if self.shift == 0 || step.cuboid.intersection(cuboid).is_some() {
                    found.push(step.cuboid);
                }
            }
        }
    }
}
