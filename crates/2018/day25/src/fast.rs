//! Compares only points that are close in sorted order.
//!
//! A point's later neighbours then lie in four short runs, whose starts only move forwards. There is
//! a run for each difference in the first coordinate, bounded by the second. A small sky is done
//! sooner by `lanes`, which bounds only the first.

mod lanes;

use advent_algo::UnionFind;
use advent_grid::PointN;
use advent_puzzle::Result;

use crate::{HOP, MOST_PAIRS, Sky};

const SMALL_SKY: usize = 20_000;

/// The points in order, and each once.
pub fn sorted(sky: &Sky) -> Vec<PointN<4>> {
    // The parser has seen that they fit, and half the bytes are quicker to sort.
    let mut points: Vec<_> = sky.0.iter().map(|point| point.0.map(|at| at as i32)).collect();
    points.sort_unstable();
    points.dedup();
    points.into_iter().map(|point| PointN(point.map(i64::from))).collect()
}

pub fn constellations(sky: &Sky) -> Result<usize> {
    let points = sorted(sky);
    if points.len() <= SMALL_SKY { Ok(lanes::constellations(&points)) } else { by_runs(&points) }
}

pub fn by_runs(points: &[PointN<4>]) -> Result<usize> {
    let mut pairs = MOST_PAIRS;
    let mut constellations = UnionFind::new(points.len());
    for ahead in 0..=HOP {
        let (mut start, mut end) = (0, 0);
        for (index, &point) in points.iter().enumerate() {
            let (x, y, spare) = (point[0] + ahead, point[1], HOP - ahead);
            start += points[start..].iter().take_while(|p| (p[0], p[1]) < (x, y - spare)).count();
            end += points[end..].iter().take_while(|p| (p[0], p[1]) <= (x, y + spare)).count();
            let run = start.max(index + 1)..end;
            pairs.spend(run.len() as u64)?;
            for other in run.filter(|&other| point.manhattan(points[other]) <= HOP as u64) {
                constellations.union(index, other);
            }
        }
    }
    Ok(constellations.sets())
}
