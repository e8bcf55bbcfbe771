//! A region is a union of horizontal runs, and each contact between two runs removes a known amount
//! of fence. A run alone has four sides. Where it touches a run of the same plant above it, the
//! shared edge goes, and an end that lines up continues an upright side. Upright and level sides
//! alternate round any outline, so that saves two.

use advent_algo::UnionFind;
use advent_grid::Grid;

use crate::Measures;

/// Neighbouring plots of one plant in one row, as offsets into the garden.
#[derive(Clone, Copy)]
struct Run {
    plant: u8,
    start: i32,
    end: i32,
}

fn runs(plants: &Grid<u8>) -> Vec<Run> {
    let (mut runs, mut end) = (Vec::new(), 0);
    for row in plants.rows() {
        for plots in row.chunk_by(|a, b| a == b) {
            let start = end;
            end += plots.len() as i32;
            runs.push(Run { plant: plots[0], start, end });
        }
    }
    runs
}

pub fn regions(plants: &Grid<u8>) -> Vec<Measures> {
    let (runs, width) = (runs(plants), plants.width() as i32);
    let alone = |run: &Run| {
        let area = run.end - run.start;
        Measures { area, perimeter: 2 * area + 2, sides: 4 }
    };
    let mut shares: Vec<_> = runs.iter().map(alone).collect();
    let mut joined = UnionFind::new(runs.len());

    // Two cursors, a row apart, meet every pair of runs that touch.
    let (mut upper, mut lower) = (0, runs.partition_point(|run| run.start < width));
    while let Some(below) = runs.get(lower) {
        let above = runs[upper];
        let (start, end) = (above.start + width, above.end + width);
        if above.plant == below.plant {
            joined.union(upper, lower);
            shares[lower].perimeter -= 2 * (end.min(below.end) - start.max(below.start));
            shares[lower].sides -=
                2 * (i32::from(start == below.start) + i32::from(end == below.end));
        }
        upper += usize::from(end <= below.end);
        lower += usize::from(below.end <= end);
    }

    let mut regions = vec![Measures::default(); runs.len()];
    for (run, share) in shares.iter().enumerate() {
        let region = &mut regions[joined.find(run)];
        region.area += share.area;
        region.perimeter += share.perimeter;
        region.sides += share.sides;
    }
    regions.retain(|region| region.area > 0);
    regions
}
