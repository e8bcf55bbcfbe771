//! A search on every core, whose finds are seen in the order that one core would give.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::threads;

/// Numbers, each with its digest.
pub type Finds = Vec<(u64, u128)>;

struct Progress<R, V> {
    unclaimed: Range<u64>,
    next_to_visit: u64,
    /// The batches that finished before an earlier one did.
    waiting: BTreeMap<u64, Finds>,
    visit: V,
    result: Option<R>,
}

/// Has `search` go through the batches, and `visit` through their finds until it gives a result.
pub fn find_map<R: Send>(
    batches: Range<u64>,
    search: impl Fn(u64) -> Finds + Sync,
    visit: impl FnMut(u64, u128) -> Option<R> + Send,
) -> Option<R> {
    let (next_to_visit, waiting) = (batches.start, BTreeMap::new());
    let progress =
        Mutex::new(Progress { unclaimed: batches, next_to_visit, waiting, visit, result: None });
    let hand_in_and_claim = |finished: Option<(u64, Finds)>| {
        // A lock is poisoned when `visit` has panicked, and then the search is over.
        let progress = &mut *progress.lock().ok()?;
        progress.waiting.extend(finished);
        while progress.result.is_none() {
            let Some(finds) = progress.waiting.remove(&progress.next_to_visit) else {
                return progress.unclaimed.next();
            };
            progress.next_to_visit += 1;
            progress.result =
                finds.into_iter().find_map(|(number, digest)| (progress.visit)(number, digest));
        }
        None
    };
    threads::on_every_core(|| {
        let mut finished = None;
        while let Some(batch) = hand_in_and_claim(finished) {
            finished = Some((batch, search(batch)));
        }
    });
    progress.into_inner().unwrap_or_else(PoisonError::into_inner).result
}
