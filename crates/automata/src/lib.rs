//! Cellular automata on the grids of `advent-grid`.

#[doc(hidden)]
pub mod adders;
mod rule;

pub use rule::Rule;
