//! Counts the hits without flying them. The axes are independent, so a shot hits when its steps in
//! range across meet its steps in range vertically. A quadratic gives these spans: one across, and
//! two vertically, rising and falling. A faster shot across both arrives and leaves sooner, so those
//! that meet a given span are neighbours, and a binary search finds them.

use std::ops::Range;

use crate::{Hits, Sides, Target, triangle};

const NEVER: i64 = i64::MAX;

/// Steps of a flight, counted from 1.
type Span = Range<i64>;

pub fn hits(target: &Target) -> Hits {
    let Target { across: (left, right), heights: (bottom, top) } = *target;
    // Shots to the left are shots to the right in a mirror.
    let directions = [spans_across(0, (left, right)), spans_across(1, (-right, -left))];
    let last_exit = directions.iter().flatten().map(|span| span.end).max().unwrap_or(0);
    let is_level = (bottom..=top).contains(&0);

    // A faster lob steps over the target both ways, touching it only at the launcher's height.
    let fastest = top.max(-bottom).max(if is_level { last_exit } else { 0 });
    let mut hits = Hits::default();
    for speed in bottom.min(0)..=fastest {
        let passes = vertical_spans(speed, (bottom, top));
        for spans in &directions {
            let [rising, falling] = passes.each_ref().map(|pass| meeting(spans, pass));
            let both = rising.start.max(falling.start)..rising.end.min(falling.end);
            let count = rising.len() + falling.len() - both.len();
            hits.count += count as u64;
            if count > 0 {
                hits.highest = triangle(speed.max(0));
            }
        }
    }
    hits
}

/// When each shot to the right, from the `slowest` up, is between the sides, if ever.
fn spans_across(slowest: i64, (left, right): Sides) -> Vec<Span> {
    // Drag acts as gravity does, until the probe stops.
    let arrival = |speed, line| steps_beyond(speed, line).map_or(NEVER, |span| span.start);
    let spans = (slowest..=right).map(|speed| arrival(speed, left)..arrival(speed, right + 1));
    spans.filter(|span| !span.is_empty()).collect()
}

/// When a probe is level with the target, on its way up and on its way down.
fn vertical_spans(speed: i64, (bottom, top): Sides) -> [Span; 2] {
    match (steps_beyond(speed, bottom), steps_beyond(speed, top + 1)) {
        (Some(high), Some(over)) => [high.start..over.start, over.end.max(1)..high.end],
        (high, _) => [0..0, high.unwrap_or(0..0)],
    }
}

/// The steps `t` at which `speed * t - t * (t - 1) / 2` is at least `line`, or `None` if the
/// parabola never gets there.
fn steps_beyond(speed: i64, line: i64) -> Option<Span> {
    let twice_peak = 2 * speed + 1;
    let discriminant = twice_peak * twice_peak - 8 * line;
    // Floating point is exact at these sizes.
    let spread = (discriminant >= 0).then(|| (discriminant as f64).sqrt() as i64)?;
    Some(((twice_peak - spread + 1) >> 1).max(1)..((twice_peak + spread) >> 1) + 1)
}

/// The indexes of the `spans`, which get ever earlier, that share a step with `pass`.
fn meeting(spans: &[Span], pass: &Span) -> Range<usize> {
    if pass.is_empty() {
        return 0..0;
    }
    spans.partition_point(|span| span.start >= pass.end)
        ..spans.partition_point(|span| span.end > pass.start)
}
