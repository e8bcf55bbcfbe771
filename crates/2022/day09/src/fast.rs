//! A knot's steps depend only on the steps of the knot before it, so one knot is worked out at a
//! time. Its slack and its leader's step are each one of nine offsets, which makes a small table.

use std::array::from_fn;
use std::iter::repeat_n;

use advent_grid::Point;
use rustc_hash::FxHashSet;

use crate::{MOST_STEPS, Motion, catch_up};

/// One of the nine offsets of at most a square, numbered row by row.
#[derive(Clone, Copy, PartialEq)]
struct Nudge(u8);

impl Nudge {
    const NONE: Self = Self(4);

    fn new(offset: Point) -> Self {
        Self((3 * offset.y + offset.x + 4) as u8)
    }

    fn offset(self) -> Point {
        Point::new(i64::from(self.0 % 3) - 1, i64::from(self.0 / 3) - 1)
    }
}

pub fn visited_by_tail(motions: &[Motion], knots: usize) -> usize {
    // For the leader's step and the slack, the knot's step and the new slack.
    let rules: [[_; 9]; 9] = from_fn(|pull| {
        from_fn(|slack| {
            let gap = Nudge(pull as u8).offset() + Nudge(slack as u8).offset();
            (Nudge::new(catch_up(gap)), Nudge::new(gap - catch_up(gap)))
        })
    });
    let mut steps = Vec::new();
    for motion in motions {
        steps.extend(repeat_n(Nudge::new(motion.direction.step()), motion.steps as usize));
    }
    for _ in 1..knots {
        let (mut slack, mut taken) = (Nudge::NONE, 0);
        for index in 0..steps.len() {
            let (step, new_slack) = rules[usize::from(steps[index].0)][usize::from(slack.0)];
            (steps[taken], slack) = (step, new_slack);
            taken += usize::from(step != Nudge::NONE);
        }
        steps.truncate(taken);
    }
    // Rows are longer than any walk, so one number names a square.
    let strides: [_; 9] =
        from_fn(|step| Nudge(step as u8).offset()).map(|by| by.x + by.y * 2 * MOST_STEPS as i64);
    let (mut visited, mut tail) = (FxHashSet::from_iter([0]), 0);
    visited.reserve(2 * steps.len());
    for step in steps {
        tail += strides[usize::from(step.0)];
        visited.insert(tail);
    }
    visited.len()
}
