//! Intersects whole stretches, and tries only the pairs that share a column.

use advent_algo::Budget;
use advent_grid::{Bounds, Point};
use advent_puzzle::Result;

use crate::{Crossing, NO_CROSSING, PORT, Panel, Wire};

const MOST_PAIRS: u64 = 500_000_000;

pub struct Stretch {
    pub bounds: Bounds,
    start: Point,
    steps_before: u64,
}

impl Stretch {
    pub fn steps_to(&self, point: Point) -> u64 {
        self.steps_before + self.start.manhattan(point)
    }

    /// The point, or the run of points, that both have.
    pub fn shared_with(&self, other: &Self) -> Option<Bounds> {
        let (a, b) = (self.bounds, other.bounds);
        let min = Point::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y));
        let max = Point::new(a.max.x.min(b.max.x), a.max.y.min(b.max.y));
        ((min.x <= max.x) & (min.y <= max.y)).then_some(Bounds { min, max })
    }

    /// Those of the sorted `others` whose left end is in one of this stretch's columns.
    fn candidates<'a>(&self, others: &'a [Self]) -> &'a [Self] {
        let rest = &others[others.partition_point(|it| it.bounds.min.x < self.bounds.min.x)..];
        &rest[..rest.partition_point(|it| it.bounds.min.x <= self.bounds.max.x)]
    }
}

/// A wire's stretches, sorted by their left ends.
pub fn stretches(wire: &Wire) -> Vec<Stretch> {
    let (mut start, mut steps_before) = (PORT, 0);
    let mut stretches = Vec::with_capacity(wire.0.len());
    for &(heading, length) in &wire.0 {
        let end = start + heading.step() * i64::from(length);
        let bounds = Bounds { min: start, max: start }.including(end);
        stretches.push(Stretch { bounds, start, steps_before });
        (start, steps_before) = (end, steps_before + u64::from(length));
    }
    stretches.sort_unstable_by_key(|stretch| stretch.bounds.min.x);
    stretches
}

/// The least distance and the fewest steps, which may be those of different crossings.
pub fn least(panel: &Panel) -> Result<Crossing> {
    panel.least.get_or_init(|| search(&panel.wires)).clone()
}

fn search(wires: &[Wire; 2]) -> Result<Crossing> {
    let [first, second] = wires.each_ref().map(stretches);
    let mut budget = Budget::new(MOST_PAIRS).counting("pairs of stretches");
    let mut pairs = Vec::with_capacity(first.len() + second.len());
    // If two stretches share a column, one of them has its left end in a column of the other.
    for (ours, theirs) in [(&first, &second), (&second, &first)] {
        for one in ours {
            let others = one.candidates(theirs);
            budget.spend(others.len() as u64)?;
            pairs.push((one, others));
        }
    }
    let (mut distance, mut steps) = (u64::MAX, u64::MAX);
    for (one, others) in pairs {
        for other in others {
            let Some(run @ Bounds { min, max }) = one.shared_with(other) else { continue };
            // Steps change steadily along a run, and distance turns only where it is nearest the
            // port. The port itself does not count, so its neighbours are tried too.
            let nearest = Point::new(0.clamp(min.x, max.x), 0.clamp(min.y, max.y));
            for at in [min, max, nearest].into_iter().chain(PORT.neighbours4()) {
                if at != PORT && run.contains(at) {
                    distance = distance.min(at.manhattan(PORT));
                    steps = steps.min(one.steps_to(at) + other.steps_to(at));
                }
            }
        }
    }
    Ok((distance < u64::MAX).then_some(Crossing { distance, steps }).ok_or(NO_CROSSING)?)
}
