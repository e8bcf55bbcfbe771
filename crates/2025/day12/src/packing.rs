//! Fills a region in reading order: each free cell starts a present or is left empty.
//!
//! Rows run along the shorter side, so that few cells ahead are taken and dead ends often repeat.

use advent_algo::Budget;
use advent_puzzle::{Result, ensure};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{Region, Shape};

const MOST_CELLS: u64 = 2500;
pub const POSITIONS: Budget =
    Budget::new(2_000_000).counting("positions, as bounds do not decide this region");

/// One way to lay a shape, measured from its first cell.
struct Pose {
    shape: usize,
    /// A bit for each cell, by how far on it is in reading order.
    cells: u128,
    left: usize,
    right: usize,
    down: usize,
}

struct Search<'a> {
    poses: Vec<Pose>,
    width: usize,
    height: usize,
    counts: Vec<u32>,
    /// A cell, the cells taken from there on, and the presents left.
    dead_ends: FxHashSet<(usize, u128, Vec<u32>)>,
    positions: &'a mut Budget,
}

/// Whether a region with enough cells can hold its presents.
pub fn fits(shapes: &[Shape], region: &Region, positions: &mut Budget) -> Result<bool> {
    let [a, b] = region.sides;
    let too_large = "bounds do not decide this region, and it is too large to search";
    ensure!(a * b <= MOST_CELLS, "{too_large}");
    let (width, height) = (a.min(b) as usize, a.max(b) as usize);
    let (mut poses, mut counts, mut spare) = (Vec::new(), Vec::new(), a * b);
    for (shape, &count) in shapes.iter().zip(&region.counts).filter(|it| *it.1 > 0) {
        let turned = shape.picture.symmetries().unique_by(|it| (it.width(), it.cells().to_vec()));
        for picture in turned.filter(|it| it.width() <= width && it.height() <= height) {
            let left = picture.row(0).iter().take_while(|&&is_filled| !is_filled).count();
            let mut cells = 0;
            for at in picture.find_all(|&is_filled| is_filled) {
                let offset = at.y as usize * width + at.x as usize - left;
                cells |= 1_u128.checked_shl(offset as u32).ok_or(too_large)?;
            }
            let (right, down) = (picture.width() - left, picture.height());
            poses.push(Pose { shape: counts.len(), cells, left, right, down });
        }
        if poses.last().is_none_or(|pose| pose.shape != counts.len()) {
            return Ok(false);
        }
        counts.push(count);
        spare -= shape.cells * u64::from(count);
    }
    Search { poses, width, height, counts, dead_ends: FxHashSet::default(), positions }
        .fill(0, 0, spare)
}

impl Search<'_> {
    /// Whether the rest fit from `cell` on, leaving at most `spare` cells empty.
    fn fill(&mut self, cell: usize, taken: u128, spare: u64) -> Result<bool> {
        if self.counts.iter().all(|&count| count == 0) {
            return Ok(true);
        }
        let passed = taken.trailing_ones();
        let (cell, taken) = (cell + passed as usize, taken.unbounded_shr(passed));
        if !self.dead_ends.insert((cell, taken, self.counts.clone())) {
            return Ok(false);
        }
        self.positions.spend(1)?;
        let (x, y) = (cell % self.width, cell / self.width);
        for index in 0..self.poses.len() {
            let Pose { shape, cells, left, right, down } = self.poses[index];
            let is_within = left <= x && x + right <= self.width && y + down <= self.height;
            if is_within && cells & taken == 0 && self.counts[shape] > 0 {
                self.counts[shape] -= 1;
                if self.fill(cell, taken | cells, spare)? {
                    return Ok(true);
                }
                self.counts[shape] += 1;
            }
        }
        Ok(spare > 0 && self.fill(cell, taken | 1, spare - 1)?)
    }
}
