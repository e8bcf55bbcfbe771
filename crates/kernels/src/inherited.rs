//! A value that a thread hands on to the workers that [`threads`](crate::threads) starts from it.
//!
//! `advent-puzzle` keeps a run's parameters in it. It is not part of the stable interface.

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

/// What is handed on.
pub type Value = Arc<dyn Any + Send + Sync>;

thread_local! {
    pub(crate) static CURRENT: RefCell<Option<Value>> = const { RefCell::new(None) };
}

/// This thread's value, if it has one.
pub fn get() -> Option<Value> {
    CURRENT.with_borrow(Clone::clone)
}

/// Runs `work` with `value` in place of this thread's own.
pub fn with<R>(value: Value, work: impl FnOnce() -> R) -> R {
    struct Restore(Option<Value>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CURRENT.set(self.0.take());
        }
    }
    let _even_after_a_panic = Restore(CURRENT.replace(Some(value)));
    work()
}
