//! What the command line and the page share: cleaning a text, running a solver, comparing two, and
//! reading lessons.
//!
//! Nothing here does I/O or reads a clock, so it also builds for WebAssembly.

pub mod lesson;
pub mod technique;
pub mod text;
