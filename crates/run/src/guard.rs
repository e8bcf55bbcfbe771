//! Surviving a day's panics.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use advent_puzzle::{Error, Result};

thread_local! {
    /// Present while a day's code runs; the panic hook writes its report here.
    static PANIC_REPORT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs a day's code, and turns a panic into an error that says where it was.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().map_or_else(String::new, |place| format!(" at {place}"));
            let report =
                format!("panicked{place}: {}", info.payload_as_str().unwrap_or("no message"));
            let is_guarded = PANIC_REPORT
                .with_borrow_mut(|slot| slot.as_mut().map(|slot| *slot = report).is_some());
            let wants_backtrace = Backtrace::capture().status() == BacktraceStatus::Captured;
            // Where a panic cannot be caught, the usual report is the only one.
            if !is_guarded || wants_backtrace || cfg!(panic = "abort") {
                usual(info);
            }
        }));
    });
    PANIC_REPORT.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let report = PANIC_REPORT.take().filter(|report| !report.is_empty());
    result.unwrap_or_else(|_| {
        Err(Error::new(report.unwrap_or_else(|| "a thread of the day panicked".into())))
    })
}
