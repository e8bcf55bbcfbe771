//! A basin is made of runs along the rows, joined wherever one lies under another, and there are far
//! fewer runs than cells. A rim around the map gives every cell four neighbours.

use advent_algo::UnionFind;
use advent_grid::Grid;
use itertools::{Itertools, izip};

use crate::RIDGE;

const RIM: u8 = 10;

/// Heights in reading order, with a row of rim above and below and a cell of it after each row.
pub struct Rimmed {
    heights: Vec<u8>,
    stride: usize,
}

impl Rimmed {
    pub fn new(grid: &Grid<u8>) -> Self {
        let stride = grid.width() + 1;
        let mut heights = vec![RIM; stride * (grid.height() + 2)];
        for (padded, row) in heights[stride..].chunks_mut(stride).zip(grid.rows()) {
            padded[..row.len()].copy_from_slice(row);
        }
        Self { heights, stride }
    }

    pub fn total_risk(&self) -> u64 {
        let Self { heights, stride } = self;
        let [up, left, here, right, down] =
            [0, stride - 1, *stride, stride + 1, 2 * stride].map(|start| &heights[start..]);
        izip!(here, up, left, right, down)
            .filter(|&(&here, &up, &left, &right, &down)| here < up.min(left).min(right).min(down))
            .map(|(&here, ..)| u64::from(here) + 1)
            .sum()
    }

    pub fn basin_sizes(&self) -> Vec<usize> {
        // Runs are numbered from 1 in reading order, and 0 stands for every wall.
        let (mut runs, mut last_run) = (vec![0; self.heights.len()], 0);
        for (run, (&left, &here)) in izip!(&mut runs[1..], self.heights.iter().tuple_windows()) {
            last_run += usize::from(left >= RIDGE) & usize::from(here < RIDGE);
            *run = last_run * usize::from(here < RIDGE);
        }
        let mut basins = UnionFind::new(last_run + 1);
        for (&above, &below) in runs.iter().zip(&runs[self.stride..]).dedup() {
            if above != 0 && below != 0 {
                basins.union(above, below);
            }
        }
        let basin_of = (0..=last_run).map(|run| basins.find(run)).collect_vec();
        let mut sizes = vec![0; last_run + 1];
        for run in runs {
            sizes[basin_of[run]] += 1;
        }
        sizes.into_iter().skip(1).filter(|&size| size > 0).collect()
    }
}
