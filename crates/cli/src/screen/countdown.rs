//! Waiting for a moment, with the time left on show.

use std::time::Duration;

use advent_store::clock::{Clock, Moment, span};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};

use crate::screen::terminal::note;

/// Short sleeps keep the display fresh, and keep time across a laptop's suspension.
const TICK: Duration = Duration::from_secs(1);

/// Returns at `end`. `event` begins the message, as in `2020/05 opens`.
pub fn wait_until(clock: &Clock, end: Moment, event: &str) -> Result<()> {
    let mut now = clock.now()?;
    let message = |now| format!("{event} in {}", span(end.saturating_sub(now)));
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if now < end && spinner.is_hidden() {
        note(message(now));
    }
    while now < end {
        spinner.set_message(message(now));
        clock.sleep_until(end.min(now + TICK))?;
        now = clock.now()?;
    }
    Ok(())
}
