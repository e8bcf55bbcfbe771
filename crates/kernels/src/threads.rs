//! Work split over the cores. Where no thread can be started, the caller does it all.
//!
//! Starting a thread takes tens of microseconds, so this pays from about half a millisecond of
//! work. It is not rayon, whose pool panics where the system refuses it a thread.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

use crate::{inherited, simd};

/// No day's work is long enough to pay for starting more.
const MOST_THREADS: usize = 16;

thread_local! {
    static PRETENDED_CORES: Cell<Option<usize>> = const { Cell::new(None) };
}

/// How many threads are worth running at once.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS));
    PRETENDED_CORES.get().unwrap_or(*CORES)
}

/// Runs `test` as if there were 1, 2 and then 5 [`cores`].
pub fn on_any_number_of_cores(mut test: impl FnMut()) {
    for cores in [1, 2, 5] {
        PRETENDED_CORES.set(Some(cores));
        test();
    }
    PRETENDED_CORES.set(None);
}

/// Runs `work` once on each core that can be had, and at least once. The runs take their tasks
/// from something that they share, and none may wait for another to start.
///
/// ```
/// use std::sync::atomic::{AtomicU64, Ordering};
///
/// let next = AtomicU64::new(1);
/// let claim = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number <= 100);
/// let sums = advent_kernels::threads::on_every_core(|| std::iter::from_fn(claim).sum::<u64>());
/// assert_eq!(sums.iter().sum::<u64>(), 5050);
/// ```
pub fn on_every_core<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    let results = Mutex::new(Vec::new());
    run_on(cores(), &|| {
        let result = work();
        results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// `work(0)` up to `work(count - 1)`, in that order. Each core takes the next index when it is free.
///
/// ```
/// assert_eq!(advent_kernels::threads::map(4, |index| index * index), [0, 1, 4, 9]);
/// ```
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let results: Vec<_> = (0..count).map(|_| Mutex::new(None)).collect();
    run_on(cores().min(count), &|| {
        let mut index = next.fetch_add(1, Ordering::Relaxed);
        while let Some(slot) = results.get(index) {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(work(index));
            index = next.fetch_add(1, Ordering::Relaxed);
        }
    });
    results.into_iter().filter_map(|slot| slot.into_inner().ok()?).collect()
}

/// Runs two jobs, at once if it can and otherwise in turn. So `first` may not wait for `second`.
///
/// ```
/// assert_eq!(advent_kernels::threads::join(|| 6 * 7, || "stars"), (42, "stars"));
/// ```
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    let unclaimed = Mutex::new(Some(second));
    let claim = || unclaimed.lock().unwrap_or_else(PoisonError::into_inner).take();
    let run_second = || claim().map(|second| second());
    thread::scope(|scope| {
        let helper = if cores() > 1 { spawn(scope, run_second) } else { None };
        let first = first();
        let second = run_second().or_else(|| finish(helper?));
        (first, second.unwrap_or_else(|| unreachable!("one thread or the other claimed the job")))
    })
}

/// Not generic, so that it is compiled once and not in every day.
fn run_on(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map_while(|_| spawn(scope, work)).collect();
        work();
        helpers.into_iter().for_each(finish);
    });
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<thread::ScopedJoinHandle<'scope, T>> {
    let (level, value) = (simd::FORCED.get(), inherited::get());
    let start = move || {
        simd::FORCED.set(level);
        inherited::CURRENT.set(value);
        work()
    };
    thread::Builder::new().spawn_scoped(scope, start).ok()
}

fn finish<T>(helper: thread::ScopedJoinHandle<'_, T>) -> T {
    helper.join().unwrap_or_else(|panic| resume_unwind(panic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_do_not_depend_on_the_number_of_cores() {
        on_any_number_of_cores(|| {
            assert!(map(1000, |index| index).into_iter().eq(0..1000));
            assert_eq!(map(0, |index| index), []);
            assert_eq!(join(|| 1, || 2), (1, 2));
            assert_eq!(on_every_core(|| ()).len(), cores());
        });
    }

    #[test]
    #[should_panic = "out of cocoa"]
    fn a_panic_reaches_the_caller() {
        map(100, |index| assert!(index != 99, "out of cocoa"));
    }
}
