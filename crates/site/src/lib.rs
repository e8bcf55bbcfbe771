//! adventofcode.com, the session cookie and the inputs folder.
//!
//! This crate serves the `advent` command and is not part of the stable interface.

mod account;
mod agent;
pub mod calendar;
mod client;
pub mod clock;
mod contact;
mod cookie;
mod date;
mod download;
mod examples;
mod fuzzing;
mod guesses;
pub mod html;
mod inputs;
pub mod leaderboard;
mod number;
mod page;
mod settings;
mod stars;
pub mod store;
mod submission;
pub mod text;
mod turn;
mod verdict;

pub use account::Account;
pub use client::{Refusal, Site};
pub use cookie::Cookie;
pub use date::Date;
pub use download::notice_in;
#[doc(hidden)]
pub use fuzzing::read_in_every_way;
pub use inputs::{Answers, Inputs};
pub use page::Page;
pub use stars::DayStars;
pub use submission::{Outcome, Submission};
pub use verdict::{Reply, Verdict};
