//! Cellular automata on the grids of `advent-grid`.

#[doc(hidden)]
pub mod adders;
pub mod cycle;
pub mod plain;
mod rule;

pub use rule::Rule;
