//! The cave, worked out only as far as it is looked at.

use advent_puzzle::prelude::*;

use crate::{MODULUS, Scan, X_FACTOR, Y_FACTOR};

const MOST_REGIONS: usize = if cfg!(test) { 500_000 } else { 3_000_000 };
/// A column grows by this many regions at a time.
const GROWTH: usize = 16;

pub struct Region {
    erosion: u16,
    pub kind: u8,
    /// The soonest arrival so far with each tool. It is 0 for the tool that is ruled out.
    pub minutes: [u32; 3],
}

/// The regions that are known. No column is longer than the one to its left.
pub struct Cave {
    scan: Scan,
    pub columns: Vec<Vec<Region>>,
    regions: usize,
}

impl Cave {
    pub fn new(scan: Scan) -> Self {
        Self { scan, columns: Vec::new(), regions: 0 }
    }

    /// Works out a region, and so all that are above it or to its left.
    pub fn survey(&mut self, x: usize, y: usize) -> Result<()> {
        let (height, depth) = ((y + 1).next_multiple_of(GROWTH), self.scan.depth % MODULUS);
        self.columns.resize_with(self.columns.len().max(x + 1), Vec::new);
        for x in self.columns.partition_point(|column| column.len() >= height)..=x {
            self.regions += height - self.columns[x].len();
            ensure!(self.regions <= MOST_REGIONS, "over {MOST_REGIONS} regions are needed");
            let (left, rest) = self.columns.split_at_mut(x);
            let (left, column) = (left.last(), &mut rest[0]);
            for y in column.len()..height {
                let index = match (left, column.last()) {
                    _ if (x, y) == self.scan.target => 0,
                    (None, _) => y as u32 % MODULUS * Y_FACTOR,
                    (_, None) => x as u32 % MODULUS * X_FACTOR,
                    (Some(left), Some(above)) => {
                        u32::from(left[y].erosion) * u32::from(above.erosion)
                    }
                };
                let erosion = ((index + depth) % MODULUS) as u16;
                let kind = (erosion % 3) as u8;
                let minutes = [0, 1, 2].map(|tool| if tool == kind { 0 } else { u32::MAX });
                column.push(Region { erosion, kind, minutes });
            }
        }
        Ok(())
    }

    pub fn region(&mut self, x: usize, y: usize) -> Result<&mut Region> {
        if self.columns.get(x).is_none_or(|column| y >= column.len()) {
            self.survey(x, y)?;
        }
        Ok(&mut self.columns[x][y])
    }
}
