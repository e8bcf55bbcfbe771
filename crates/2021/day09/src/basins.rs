//! Measures basins by joining runs of cells.

use advent_kernels::simd::{self, *};

use crate::{BLOCK, Cave, RIDGE};

/// The size of each basin.
pub fn sizes(cave: &Cave) -> Vec<usize> {
    dispatch!(simd::level(), simd => measure(simd, cave))
}

/// A bit for each cell of the block at `start` that is in a basin.
#[inline(always)]
fn open<S: Simd>(simd: S, cave: &Cave, start: usize) -> u64 {
    cave.block(simd, start).simd_lt(RIDGE).to_bitmask()
}

/// The bits whose lower neighbour, which for bit 0 is the top of `before`, is clear.
#[inline(always)]
fn starts(bits: u64, before: u64) -> u64 {
    bits & !(bits << 1 | before >> 63)
}

#[inline(always)]
fn measure<S: Simd>(simd: S, cave: &Cave) -> Vec<usize> {
    // Runs are numbered in reading order. A run's parent is an earlier run of its basin, or itself.
    let mut parents = Vec::with_capacity(cave.length / 4);
    // Where each run starts and ends, in turn.
    let mut edges = Vec::with_capacity(cave.length / 2);
    let (mut here_before, mut above_before) = (0, 0);
    let (mut runs_here, mut runs_above) = (0, 0);
    for block in (0..cave.length).step_by(BLOCK) {
        let (here, above) = (open(simd, cave, block + cave.stride), open(simd, cave, block));
        let (starts_here, starts_above) = (starts(here, here_before), starts(above, above_before));
        let new_runs = starts_here.count_ones() as usize;
        parents.extend(runs_here..runs_here + new_runs);

        let mut changes = here ^ (here << 1 | here_before >> 63);
        edges.extend((0..changes.count_ones()).map(|_| {
            let edge = block.wrapping_add(changes.trailing_zeros() as usize);
            changes &= changes.wrapping_sub(1);
            edge
        }));

        let mut contacts = starts(here & above, here_before & above_before);
        while contacts != 0 {
            let so_far = contacts ^ (contacts - 1);
            let run =
                |earlier: usize, starts: u64| earlier + (starts & so_far).count_ones() as usize - 1;
            let upper = root(&mut parents, run(runs_above, starts_above));
            let lower = root(&mut parents, run(runs_here, starts_here));
            parents[upper.max(lower)] = upper.min(lower);
            contacts &= !so_far;
        }
        runs_here += new_runs;
        runs_above += starts_above.count_ones() as usize;
        (here_before, above_before) = (here, above);
    }

    let mut sizes: Vec<usize> = edges.chunks_exact(2).map(|run| run[1] - run[0]).collect();
    for (run, &parent) in parents.iter().enumerate().rev() {
        let size = std::mem::take(&mut sizes[run]);
        sizes[parent] += size;
    }
    sizes.retain(|&size| size > 0);
    sizes
}

/// The first run of a basin, as far as is known. The way there is shortened for next time.
#[inline(always)]
fn root(parents: &mut [usize], mut run: usize) -> usize {
    loop {
        // Two steps without a test nearly always arrive, so the branch is easy to predict.
        let ancestor = parents[parents[run]];
        parents[run] = ancestor;
        if parents[ancestor] == ancestor {
            return ancestor;
        }
        run = ancestor;
    }
}
