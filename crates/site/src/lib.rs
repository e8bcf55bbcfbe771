//! adventofcode.com, the session cookie and the inputs folder.
//!
//! This crate serves the `advent` command and is not part of the stable interface.

pub mod calendar;
mod client;
pub mod clock;
mod cookie;
mod date;
mod download;
mod guesses;
pub mod html;
mod inputs;
mod page;
mod settings;
pub mod store;
mod submission;
pub mod text;
mod turn;
mod verdict;

pub use client::{Refusal, Site};
pub use cookie::Cookie;
pub use date::Date;
pub use download::notice_in;
pub use inputs::{Answers, Inputs};
pub use page::Page;
pub use submission::{Outcome, Submission};
pub use verdict::{Reply, Verdict};
