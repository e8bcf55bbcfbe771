//! Scanners in a connected clump of cells, with three beacons near each corner of a cell and one or
//! two near its middle. Cells that share a face therefore share twelve beacons. Every beacon within
//! 1000 of a scanner is listed, and no other.

use advent_grid::{Point3, Rotation};
use advent_puzzle::Rng;
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Half the side of a cell. Places count in these, so middles are even and corners are odd.
const HALF_CELL: i64 = 600;

/// Each scanner's position, and the beacons that it sees, all on the same axes.
pub type Layout = Vec<(Point3, Vec<Point3>)>;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let scanners = rng.usize(25..=39) * scale;
    let layout = lay_out(rng, scanners);
    report(rng, &layout)
}

/// Two or three scanners, with the beacons that they share and one of their own each.
pub fn small(rng: &mut Rng) -> String {
    let scanners = rng.usize(2..=3);
    let mut layout = lay_out(rng, scanners);
    let sightings = layout.iter().flat_map(|(_, beacons)| beacons.clone()).counts();
    for (_, beacons) in &mut layout {
        let own = beacons[0];
        beacons.retain(|beacon| *beacon == own || sightings[beacon] > 1);
    }
    report(rng, &layout)
}

pub fn lay_out(rng: &mut Rng, scanners: usize) -> Layout {
    let mut cells = vec![Point3::ORIGIN];
    while cells.len() < scanners {
        let way = Rotation::ALL[rng.usize(..24)].apply(Point3::new(2, 0, 0));
        let cell = cells[rng.usize(..cells.len())] + way;
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    rng.shuffle(&mut cells);

    let mut corners = FxHashMap::default();
    let furnish = |cell: Point3| {
        let count = rng.usize(1..=2);
        let mut beacons = scatter(rng, cell * HALF_CELL, 110, count);
        for corner in cell.neighbours26().filter(|corner| corner.manhattan(cell) == 3) {
            let cluster = corners.entry(corner).or_insert_with(|| {
                let middle = scatter(rng, corner * HALF_CELL, 180, 1)[0];
                scatter(rng, middle, 100, 3)
            });
            beacons.extend_from_slice(cluster);
        }
        (scatter(rng, cell * HALF_CELL, 85, 1)[0], beacons)
    };
    cells.into_iter().map(furnish).collect()
}

/// Different points, within `reach` of `middle` on each axis.
fn scatter(rng: &mut Rng, middle: Point3, reach: i64, count: usize) -> Vec<Point3> {
    let mut points = Vec::new();
    while points.len() < count {
        let [x, y, z] = [(); 3].map(|()| rng.i64(-reach..=reach));
        let point = middle + Point3::new(x, y, z);
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

/// What the scanners say, each turned at random.
pub fn report(rng: &mut Rng, layout: &Layout) -> String {
    let paragraph = |(name, (position, beacons)): (usize, &(Point3, Vec<Point3>))| {
        let rotation = Rotation::ALL[rng.usize(..24)];
        let seen = beacons.iter().map(|&beacon| rotation.apply(beacon - *position));
        let mut lines: Vec<_> = seen.map(|Point3 { x, y, z }| format!("{x},{y},{z}")).collect();
        rng.shuffle(&mut lines);
        format!("--- scanner {name} ---\n{}", lines.join("\n"))
    };
    layout.iter().enumerate().map(paragraph).collect::<Vec<_>>().join("\n\n")
}
