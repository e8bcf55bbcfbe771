//! Taking turns at the site with the user's other processes.

use std::path::Path;
use std::time::Duration;

use advent_store::clock::{Clock, MomentFile};
use anyhow::Result;

/// From the end of one request to the start of the next.
pub(crate) const GAP: Duration = Duration::from_secs(3);

/// The right to make one request. No other process has it, so what is checked and stored while it
/// is held cannot race with them.
pub(crate) struct Turn<'a> {
    last_request: MomentFile,
    clock: &'a Clock,
}

impl<'a> Turn<'a> {
    pub fn wait(path: &Path, clock: &'a Clock) -> Result<Self> {
        loop {
            let mut last_request = MomentFile::lock(path)?;
            let now = clock.now()?;
            let last = last_request.read()?;
            if last > now {
                // The clock was set back.
                last_request.write(now)?;
            } else if now >= last + GAP {
                return Ok(Self { last_request, clock });
            }
            // Sleeping without the lock lets a `submit` in between the requests of a long `fetch`.
            drop(last_request);
            clock.sleep_until(last.min(now) + GAP)?;
        }
    }

    /// Notes the time before `request` as well as after, in case the process is killed in it.
    pub fn spend<T>(&mut self, request: impl FnOnce() -> T) -> Result<T> {
        self.last_request.write(self.clock.now()?)?;
        let reply = request();
        // The reply may be a verdict, which a failure here must not lose.
        let _ = self.clock.now().and_then(|now| self.last_request.write(now));
        Ok(reply)
    }
}
