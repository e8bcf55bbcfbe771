//! Which value a parameter has on the thread that asks.
//!
//! Values belong to a call: a command's run of a day, or a test's `with`. The calling thread holds
//! them, and the workers of `advent_kernels::threads` inherit them. A thread that a day starts in
//! another way inherits nothing, so a run also lists its values in [`RUNS`] while it lasts.

use std::any::Any;
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use advent_kernels::inherited;

/// Tells parameters apart. A constant has no address, and many days have a `steps`, but only one
/// is declared in any one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    pub(super) name: &'static str,
    declared_at: &'static Location<'static>,
}

impl Id {
    #[track_caller]
    pub(super) const fn new(name: &'static str) -> Self {
        Self { name, declared_at: Location::caller() }
    }
}

/// A value of a parameter's own type.
pub type Value = Arc<dyn Any + Send + Sync>;

/// The later of two entries for a parameter holds. `None` stands for its real value.
type Values = Vec<(Id, Option<Value>)>;

/// The values of the runs that are under way.
static RUNS: Mutex<Vec<Arc<Values>>> = Mutex::new(Vec::new());

fn runs() -> MutexGuard<'static, Vec<Arc<Values>>> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn of_this_thread() -> Option<Arc<Values>> {
    inherited::get()?.downcast().ok()
}

/// The value that is set for a parameter, if any.
pub(super) fn value_of(id: Id) -> Option<Value> {
    let entry = |values: &Arc<Values>| values.iter().rfind(|(set, _)| *set == id).cloned();
    of_this_thread().as_ref().and_then(entry).or_else(|| runs().iter().rev().find_map(entry))?.1
}

/// Does `work` with these values, on this thread and its workers.
pub(super) fn with<R>(values: Values, work: impl FnOnce() -> R) -> R {
    let mut all = of_this_thread().map(Arc::unwrap_or_clone).unwrap_or_default();
    all.extend(values);
    inherited::with(Arc::new(all), work)
}

/// Like [`with`], but the values also reach threads that have none of their own.
pub(super) fn run<R>(values: Values, work: impl FnOnce() -> R) -> R {
    struct Listed(Arc<Values>);
    impl Drop for Listed {
        fn drop(&mut self) {
            runs().retain(|run| !Arc::ptr_eq(run, &self.0));
        }
    }
    let listed = Listed(Arc::new(values.clone()));
    runs().push(Arc::clone(&listed.0));
    with(values, work)
}
