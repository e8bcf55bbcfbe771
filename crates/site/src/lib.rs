//! adventofcode.com, the session cookie and the inputs folder.
//!
//! This crate serves the `advent` command and is not part of the stable interface.

mod date;
mod inputs;
pub mod text;

pub use date::Date;
pub use inputs::{Answers, Inputs};
