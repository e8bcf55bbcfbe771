//! The WebAssembly module behind the page: an [`Engine`] that answers requests in JSON.
//!
//! `page/src/engine/protocol.ts` has the other side of each request and reply. Only the feature
//! `module` links the days, so that building and testing the workspace does not.

mod catalogue;
mod check;
#[cfg(all(feature = "module", target_family = "wasm"))]
mod exports;
mod fault;
mod job;
mod picture;
mod solving;
#[cfg(test)]
mod tests;

use std::time::Duration;

use advent_puzzle::Day;
use advent_run::text::Cleaned;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::check::{Check, CheckRequest, Heard};
use crate::fault::Fault;
use crate::job::{Date, Job};
use crate::picture::{FrameRequest, Showing};

/// The time since any fixed moment.
pub type Clock = fn() -> Duration;

/// The days, and what is kept from one request to the next.
pub struct Engine {
    days: &'static [&'static Day],
    clock: Clock,
    showing: Option<Showing>,
    check: Option<Check>,
}

/// The answer to a request.
pub struct Reply {
    /// An object with one key: `ok`, or `fault`.
    pub json: String,
    /// A frame's pixels, which would be slow as JSON.
    pub pixels: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Catalogue {},
    Sample { date: Date, seed: u64, small: bool },
    Clean { input: String },
    Solve { job: Job, parts: Vec<u8> },
    Show { job: Job, part: u8 },
    Frame(FrameRequest),
    Check(CheckRequest),
    Resume(Heard),
}

impl Engine {
    /// An engine for these days.
    pub fn new(days: &'static [&'static Day], clock: Clock) -> Self {
        Self { days, clock, showing: None, check: None }
    }

    /// Carries out a request, which is JSON.
    pub fn respond(&mut self, request: &[u8]) -> Reply {
        let mut pixels = Vec::new();
        let json = match self.carry_out(request, &mut pixels) {
            Ok(value) => json!({ "ok": value }),
            Err(fault) => json!({ "fault": fault }),
        };
        Reply { json: json.to_string(), pixels }
    }

    fn carry_out(&mut self, request: &[u8], pixels: &mut Vec<u8>) -> Result<Value, Fault> {
        match serde_json::from_slice(request).map_err(Fault::new)? {
            Request::Catalogue {} => catalogue::of(self.days),
            Request::Sample { date, seed, small } => {
                let day = date.among(self.days)?;
                Ok(json!(if small { day.generate_small(seed) } else { day.generate(seed, 1) }))
            }
            Request::Clean { input } => Ok(Cleaned::new(&input, false).text.into()),
            Request::Solve { job, parts } => {
                Ok(json!(solving::solve(&job.load(self.days)?, &job::parts(&parts)?, self.clock)))
            }
            Request::Show { job, part } => {
                self.showing = None;
                let showing = Showing::new(job.load(self.days)?, job::part(part)?)?;
                Ok(json!({ "frames": self.showing.insert(showing).frames() }))
            }
            Request::Frame(request) => {
                let showing = self.showing.as_mut().ok_or(Fault::new("nothing is being shown"))?;
                showing.draw(&request, pixels)
            }
            Request::Check(request) => {
                Ok(self.resume(Check::new(&request, self.days, self.clock)?, None))
            }
            Request::Resume(heard) => {
                let check = self.check.take().ok_or(Fault::new("nothing is being checked"))?;
                Ok(self.resume(check, Some(heard)))
            }
        }
    }

    fn resume(&mut self, check: Check, heard: Option<Heard>) -> Value {
        let (step, unfinished) = check.resume(heard);
        self.check = unfinished;
        step
    }
}
