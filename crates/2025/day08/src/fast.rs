//! Finds the links that matter without listing every pair.
//!
//! The last link is the longest in a minimum spanning tree. Prim's method takes in a whole circuit
//! of shorter links before it leaves by one that long, so its order also shows what that link joins.

pub mod closest;
mod prim;

use advent_algo::UnionFind;
use itertools::Itertools;

use crate::Place;

#[inline]
fn square(from: i32, to: i32) -> u64 {
    // Nothing wraps, but arithmetic without checks lets the compiler use vectors.
    let gap = i64::from(from.wrapping_sub(to));
    gap.wrapping_mul(gap) as u64
}

#[inline]
fn distance(a: Place, b: Place) -> u64 {
    square(a[0], b[0]).wrapping_add(square(a[1], b[1])).wrapping_add(square(a[2], b[2]))
}

/// The product of the x coordinates of the last pair.
pub fn last_product(places: &[Place]) -> i64 {
    let order = prim::order(places);
    let longest = order.iter().map(|&(_, length)| length).max().unwrap_or(0);
    let mut circuits = UnionFind::new(places.len());
    for &[(before, _), (next, length)] in order.array_windows() {
        if length < longest {
            circuits.union(before, next);
        }
    }
    // Several pairs may be that long. Each that counts has an end outside the largest circuit.
    let all = (0..places.len()).collect_vec();
    let hub = (0..places.len()).max_by_key(|&it| circuits.size(it)).map(|it| circuits.find(it));
    let outside = (0..places.len()).filter(|&it| Some(circuits.find(it)) != hub).collect_vec();
    let mut product = 0;
    for (one, &from) in places.iter().enumerate() {
        let others = if outside.binary_search(&one).is_ok() { &all } else { &outside };
        for &other in &others[others.partition_point(|&it| it <= one)..] {
            if distance(from, places[other]) == longest && circuits.union(one, other) {
                product = i64::from(from[0]) * i64::from(places[other][0]);
            }
        }
    }
    product
}
