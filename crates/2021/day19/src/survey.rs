//! Placing every scanner, outwards from the first.

use advent_grid::{Point3, Rotation};
use advent_puzzle::{Error, Result, ensure};
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::pairs::PairIndex;
use crate::{Map, OVERLAP, Scanner};

/// How many pairs and beacons may be tried, which is enough for a hundred times the real size.
pub const MOST_STEPS: usize = 15_000_000;

/// Where a scanner is, and how it is turned.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Placement {
    rotation: Rotation,
    position: Point3,
}

impl Placement {
    const FIRST: Self = Self { rotation: Rotation::IDENTITY, position: Point3::ORIGIN };

    fn locate(self, beacon: Point3) -> Point3 {
        self.position + self.rotation.apply(beacon)
    }

    /// Those that put the beacons `seen` at `known`, either way round.
    fn matching(seen: [Point3; 2], known: [Point3; 2]) -> impl Iterator<Item = Self> {
        let (step, wanted) = (seen[1] - seen[0], known[1] - known[0]);
        let extent = |step: Point3| step.manhattan(Point3::ORIGIN);
        let rotations: &[_] = if extent(step) == extent(wanted) { &Rotation::ALL } else { &[] };
        rotations.iter().filter_map(move |&rotation| {
            let end = [wanted, -wanted].iter().position(|&way| way == rotation.apply(step))?;
            Some(Self { rotation, position: known[end] - rotation.apply(seen[0]) })
        })
    }
}

/// Joins all of `scanners`, of which there is at least one.
pub fn join(scanners: &[Scanner], most_steps: usize) -> Result<Map> {
    let index = PairIndex::new(scanners);
    let mut placements = vec![None; scanners.len()];
    placements[0] = Some(Placement::FIRST);
    let mut is_done = vec![false; scanners.len()];
    let mut pending = vec![(0, Placement::FIRST)];

    let sightings = scanners.iter().map(|scanner| scanner.beacons.len()).sum();
    let beacons = FxHashSet::with_capacity_and_hasher(sightings, FxBuildHasher);
    let mut map = Map { scanners: Vec::with_capacity(scanners.len()), beacons };
    let (mut known, mut is_known, mut steps) = (Vec::new(), FxHashSet::default(), 0);
    while let Some((anchor, placement)) = pending.pop() {
        is_done[anchor] = true;
        known.clear();
        known.extend(scanners[anchor].beacons.iter().map(|&beacon| placement.locate(beacon)));
        is_known.clear();
        is_known.extend(known.iter().copied());
        map.scanners.push(placement.position);
        map.beacons.extend(&known);

        for (at, &first) in known.iter().enumerate() {
            for &second in &known[..at] {
                for pair in index.like([first, second]) {
                    steps += 1;
                    ensure!(
                        steps <= most_steps,
                        "joining the scanners takes over {most_steps} steps"
                    );
                    if is_done[pair.scanner] {
                        continue;
                    }
                    let (other, placed) = (&scanners[pair.scanner], &mut placements[pair.scanner]);
                    for proposal in Placement::matching(pair.ends, [first, second]) {
                        if *placed == Some(proposal) {
                            continue;
                        }
                        steps += other.beacons.len();
                        let is_shared =
                            |&&beacon: &&Point3| is_known.contains(&proposal.locate(beacon));
                        if other.beacons.iter().filter(is_shared).count() >= OVERLAP {
                            if placed.replace(proposal).is_some() {
                                return Err(other.fault("fits in more than one way"));
                            }
                            pending.push((pair.scanner, proposal));
                        }
                    }
                }
            }
        }
    }
    match is_done.iter().position(|&is_done| !is_done) {
        Some(stray) => Err(scanners[stray].fault(&format!(
            "cannot be joined: no chain of scanners that share {OVERLAP} beacons leads to it"
        ))),
        None => Ok(map),
    }
}

impl Scanner {
    fn fault(&self, fault: &str) -> Error {
        Error::new(format!("scanner {} {fault}", self.name)).at(self.line, 1)
    }
}
