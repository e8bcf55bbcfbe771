//! Cellular automata on the grids of `advent-grid`.

#[doc(hidden)]
pub mod adders;
mod automaton;
pub mod cycle;
pub mod plain;
mod rule;
mod world;

pub use automaton::{Automaton, Lattice, Topology};
pub use rule::Rule;
pub use world::{World, WorldError};
