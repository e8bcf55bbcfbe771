//! Counts overlaps without visiting the floor.
//!
//! The lines of each heading are merged into stretches that don't overlap, and the doubled ones are
//! counted by their length. What remains to count are single points, where headings cross.

use advent_grid::Point;
use itertools::{Itertools, iproduct};

use super::Heading::{Down, DownLeft, DownRight, Right};
use super::{Heading, Overlaps, Segment};

/// Which of a heading's parallel lanes a point is in, and how far along.
type Place = (i64, i64);

impl Heading {
    fn place(self, Point { x, y }: Point) -> Place {
        match self {
            Right => (y, x),
            Down => (x, y),
            DownRight => (x - y, y),
            DownLeft => (x + y, y),
        }
    }

    fn point(self, (lane, along): Place) -> Point {
        match self {
            Right => Point::new(along, lane),
            Down => Point::new(lane, along),
            DownRight => Point::new(lane + along, along),
            DownLeft => Point::new(lane - along, along),
        }
    }
}

struct Stretch {
    start: Place,
    length: i64,
    is_doubled: bool,
}

impl Stretch {
    fn holds(&self, (lane, along): Place) -> bool {
        lane == self.start.0 && (0..self.length).contains(&(along - self.start.1))
    }
}

/// The stretches of one heading, in order.
struct Layer {
    heading: Heading,
    stretches: Vec<Stretch>,
}

impl Layer {
    fn new(heading: Heading, lines: &[Segment]) -> Self {
        let ends = lines.iter().filter(|line| line.heading == heading).flat_map(|line| {
            let (lane, last) = heading.place(line.to);
            [(heading.place(line.from), 1), ((lane, last + 1), -1)]
        });
        let (mut stretches, mut depth) = (Vec::new(), 0);
        for ((start, change), (end, _)) in ends.sorted().tuple_windows() {
            depth += change;
            if depth > 0 && start < end {
                stretches.push(Stretch { start, length: end.1 - start.1, is_doubled: depth > 1 });
            }
        }
        Self { heading, stretches }
    }

    fn stretch_at(&self, point: Point) -> Option<&Stretch> {
        let place = self.heading.place(point);
        let begun = self.stretches.partition_point(|stretch| stretch.start <= place);
        self.stretches[..begun].last().filter(|stretch| stretch.holds(place))
    }

    fn crossings<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Point> + 'a {
        let their_lane = move |place| other.heading.place(self.heading.point(place)).0;
        let lanes_per_step = their_lane((0, 1));
        iproduct!(&self.stretches, &other.stretches).filter_map(move |(ours, theirs)| {
            // Two diagonals may pass between points; the rounded step is then in the wrong lane.
            let steps = (theirs.start.0 - their_lane(ours.start)) / lanes_per_step;
            let place = (ours.start.0, ours.start.1 + steps);
            let point = self.heading.point(place);
            (ours.holds(place) && theirs.holds(other.heading.place(point))).then_some(point)
        })
    }
}

pub fn overlaps(lines: &[Segment]) -> Overlaps {
    let layers = [Right, Down, DownRight, DownLeft].map(|heading| Layer::new(heading, lines));
    Overlaps { without_diagonals: count(&layers[..2]), with_diagonals: count(&layers) }
}

fn count(layers: &[Layer]) -> u64 {
    let stretches = layers.iter().flat_map(|layer| &layer.stretches);
    let mut count: i64 =
        stretches.filter(|stretch| stretch.is_doubled).map(|stretch| stretch.length).sum();
    for [first, second] in (0..layers.len()).array_combinations() {
        for point in layers[first].crossings(&layers[second]) {
            // A point of three or four headings is left to the first two of them.
            let mut earlier = (0..second).filter(|&layer| layer != first);
            if earlier.all(|layer| layers[layer].stretch_at(point).is_none()) {
                let through = layers.iter().filter_map(|layer| layer.stretch_at(point));
                count += 1 - through.filter(|stretch| stretch.is_doubled).count() as i64;
            }
        }
    }
    count as u64
}
