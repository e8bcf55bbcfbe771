//! Cellular automata on the grids of `advent-grid`.

#[doc(hidden)]
pub mod adders;
mod automaton;
pub mod bit_grid;
mod cascade;
mod hex_world;
pub mod maze;
pub mod pattern;
pub mod plain;
mod rule;
mod ruled;
mod space;
mod world;

pub use advent_algo::cycle;
pub use automaton::{Automaton, Lattice, Topology};
pub use cascade::{Cascade, NoUnison};
pub use hex_world::HexWorld;
pub use rule::Rule;
pub use ruled::Ruled;
pub use space::Space;
pub use world::{World, WorldError};

/// So that `?` works on these in a day.
macro_rules! in_their_own_words {
    ($($cause:ty),*) => {$(
        impl From<$cause> for advent_puzzle::Error {
            #[cold]
            fn from(cause: $cause) -> Self {
                Self::other(cause)
            }
        }
    )*};
}

in_their_own_words!(NoUnison, WorldError);

/// Compiles and runs the manual's examples. No other build reads the file, so a package needs none.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/libraries.md")]
struct Manual;
