//! adventofcode.com over HTTP.
//!
//! `client` makes a request, `pages` reads a reply, and `requests` joins the two to the inputs folder.
//! This crate serves the `advent` command and is not part of the stable interface.

mod client;
mod pages;
mod requests;

pub use client::{Refusal, Site};
#[doc(hidden)]
pub use pages::fuzzing::read_in_every_way;
pub use pages::html;
pub use pages::puzzle::Page;
pub use pages::reply::Reply;
pub use pages::stars::DayStars;
pub use requests::download::notice_in;
pub use requests::leaderboard;
pub use requests::submission::{Outcome, Submission};
