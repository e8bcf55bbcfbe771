//! The close pairs, without comparing all pairs.
//!
//! Two IDs that differ in one place share their first half or their second. So only IDs with a half
//! in common are compared, and the place is narrowed down among those by halving again.

use std::ops::Range;

use crate::Common;

/// What close pairs have in common. It stops once there are two different answers.
pub fn common_letters(ids: &[String]) -> Common {
    let mut ids: Vec<_> = ids.iter().map(String::as_bytes).collect();
    ids.sort_unstable_by_key(|&id| (id.len(), id));
    ids.dedup();
    let mut found = Common::new();
    for equally_long in ids.chunk_by_mut(|a, b| a.len() == b.len()) {
        let places = 0..equally_long[0].len();
        find_close(equally_long, places, &mut found);
    }
    found
}

/// Notes what close pairs have in common, among distinct `ids` that agree outside `places`.
fn find_close(ids: &mut [&[u8]], places: Range<usize>, found: &mut Common) {
    if ids.len() < 2 || found.len() > 1 {
        return;
    }
    if places.len() == 1 {
        found.insert([&ids[0][..places.start], &ids[0][places.end..]].concat());
        return;
    }
    let middle = places.start.midpoint(places.end);
    let (left, right) = (places.start..middle, middle..places.end);
    for (shared, rest) in [(&left, &right), (&right, &left)] {
        ids.sort_unstable_by_key(|&id| &id[shared.clone()]);
        for alike in ids.chunk_by_mut(|a, b| a[shared.clone()] == b[shared.clone()]) {
            find_close(alike, rest.clone(), found);
        }
    }
}
