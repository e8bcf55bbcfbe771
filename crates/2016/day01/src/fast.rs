//! Each leg of the walk is a thin rectangle, so it meets an earlier one where the two overlap. That
//! costs the same however long the legs are.

use advent_grid::{Bounds, Point};

use crate::{Leg, headings};

/// The first and the last corner that each leg brings you to.
fn stretches(legs: &[Leg]) -> impl Iterator<Item = (Point, Point)> {
    let mut corner = Point::ORIGIN;
    headings(legs).filter(|&(_, blocks)| blocks > 0).map(move |(heading, blocks)| {
        let first = corner + heading;
        corner += heading.step() * i64::from(blocks);
        (first, corner)
    })
}

/// The first corner of `earlier` that a stretch comes to.
fn meeting(first: Point, stretch: Bounds, Bounds { min, max }: Bounds) -> Option<Point> {
    let nearest = Point::new(first.x.clamp(min.x, max.x), first.y.clamp(min.y, max.y));
    stretch.contains(nearest).then_some(nearest)
}

pub fn first_passed_twice(legs: &[Leg]) -> Option<Point> {
    let mut passed = vec![Bounds { min: Point::ORIGIN, max: Point::ORIGIN }];
    for (first, last) in stretches(legs) {
        let stretch = Bounds { min: first, max: first }.including(last);
        let meetings = passed.iter().filter_map(|&earlier| meeting(first, stretch, earlier));
        if let Some(corner) = meetings.min_by_key(|corner| corner.manhattan(first)) {
            return Some(corner);
        }
        passed.push(stretch);
    }
    None
}
