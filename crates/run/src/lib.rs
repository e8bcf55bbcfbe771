//! What the command line and the page share: cleaning a text, running a solver, reading a program's
//! answers, comparing two solvers, and reading lessons.
//!
//! Nothing here does I/O or reads a clock, so it also builds for WebAssembly. It serves those two,
//! and is not part of the stable interface.

pub mod compare;
mod guard;
pub mod lesson;
pub mod plan;
pub mod printed;
pub mod technique;
pub mod text;
pub mod words;

pub use guard::guarded;
