//! Places scanners without voting. The distance between two beacons is the same to every scanner,
//! so a pair of equal length proposes a placement, and counting settles it.
//!
//! Deal a scanner's beacons into eleven hands: of any twelve, two are in one hand. So it is enough
//! to index the pairs within each hand, 19 out of 325, and no overlap can be missed. Each scanner,
//! once placed, looks up all of its own pairs.

mod pairs;

use advent_algo::Budget;
use advent_grid::{Point3, Rotation};
use advent_puzzle::Result;
use pairs::PairIndex;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::{Map, OVERLAP, Placement, Reports, Scanner};

/// How many pairs and beacons may be tried, which is enough for a hundred times the real size.
const MOST_STEPS: u64 = 15_000_000;

impl Placement {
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

pub fn map(reports: &Reports) -> Result<&Map> {
    reports.map.get_or_init(|| join(&reports.scanners, MOST_STEPS)).as_ref().map_err(Clone::clone)
}

/// Joins all of `scanners`, of which there is at least one.
pub fn join(scanners: &[Scanner], most_steps: u64) -> Result<Map> {
    let index = PairIndex::new(scanners);
    let mut placements = vec![None; scanners.len()];
    placements[0] = Some(Placement::FIRST);
    let mut is_done = vec![false; scanners.len()];
    let mut pending = vec![(0, Placement::FIRST)];

    let sightings = scanners.iter().map(|scanner| scanner.beacons.len()).sum();
    let beacons = FxHashSet::with_capacity_and_hasher(sightings, FxBuildHasher);
    let mut map = Map { scanners: Vec::with_capacity(scanners.len()), beacons };
    let (mut known, mut is_known) = (Vec::new(), FxHashSet::default());
    let mut budget = Budget::new(most_steps);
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
                    budget.spend(1)?;
                    if is_done[pair.scanner] {
                        continue;
                    }
                    let (other, placed) = (&scanners[pair.scanner], &mut placements[pair.scanner]);
                    for proposal in Placement::matching(pair.ends, [first, second]) {
                        if *placed == Some(proposal) {
                            continue;
                        }
                        budget.spend(other.beacons.len() as u64)?;
                        let is_shared =
                            |&&beacon: &&Point3| is_known.contains(&proposal.locate(beacon));
                        if other.beacons.iter().filter(is_shared).count() >= OVERLAP {
                            if placed.replace(proposal).is_some() {
                                return Err(other.ambiguous());
                            }
                            pending.push((pair.scanner, proposal));
                        }
                    }
                }
            }
        }
    }
    match is_done.iter().position(|&is_done| !is_done) {
        Some(stray) => Err(scanners[stray].stray()),
        None => Ok(map),
    }
}
