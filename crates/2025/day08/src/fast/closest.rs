//! The closest pairs of boxes, by a sweep along x.

use itertools::Itertools;

use super::{distance, square};
use crate::{Link, Place};

/// The `count` closest pairs, in no order. There must be that many.
pub fn pairs(places: &[Place], count: usize) -> Vec<Link> {
    let by_x = places.iter().copied().zip(0..).sorted_unstable_by_key(|it| it.0[0]).collect_vec();
    // A guess that is a little too far for boxes spread through a cube. It affects only the speed.
    let share = count as f64 / (places.len() as f64).powi(2);
    let width = square(by_x[0].0[0], by_x[by_x.len() - 1].0[0]);
    let guess = (width as f64 * (0.7 * share).powf(2.0 / 3.0)) as u64;
    within(&by_x, count, guess).or_else(|| within(&by_x, count, u64::MAX)).unwrap_or_default()
}

/// `None` if too few pairs have a squared length of at most `reach`.
fn within(by_x: &[(Place, u32)], count: usize, mut reach: u64) -> Option<Vec<Link>> {
    let mut links = Vec::new();
    let keep_best = |links: &mut Vec<Link>| {
        let worst = links.select_nth_unstable(count - 1).1.0;
        links.truncate(count);
        worst
    };
    for (index, &(from, one)) in by_x.iter().enumerate() {
        let ahead = &by_x[index + 1..];
        let near = ahead.partition_point(|it| square(from[0], it.0[0]) <= reach);
        for &(to, other) in &ahead[..near] {
            let length = distance(from, to);
            if length <= reach {
                links.push((length, one.min(other), one.max(other)));
            }
        }
        if links.len() >= 2 * count {
            reach = keep_best(&mut links);
        }
    }
    (links.len() >= count).then(|| keep_best(&mut links)).map(|_| links)
}
