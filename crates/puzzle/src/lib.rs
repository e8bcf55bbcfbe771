//! What a day is: its descriptor, its errors and the parsers that days share.
//!
//! A day imports the [`prelude`], writes `parse`, `part1` and `part2`, and ends with [`day!`].

mod day;
mod declare;
mod error;
mod params;
pub mod parse;
pub mod show;
#[cfg(feature = "testing")]
pub mod testing;

pub use day::{Day, Part, Prepared, Solver};
pub use error::{Error, Position, Result};
/// The seeded source of randomness that sample generators draw from.
pub use fastrand::Rng;
pub use params::{Param, TextParam};

/// What every day uses.
pub mod prelude {
    // rust-analyzer expands macros out of order, which `#[aoc]` reports as an error.
    #[cfg(not(rust_analyzer))]
    pub use advent_macros::aoc;
    pub use advent_macros::aoc_generator;
    #[cfg(rust_analyzer)]
    pub use aoc_runner_derive::aoc_generator as aoc;
    pub use nom::Parser;
    pub use nom::error::context;

    pub use crate::parse::*;
    pub use crate::{Error, Param, Result, bail, day, ensure};
}

/// What [`day!`] expands to, and what the commands need. It may change in any release.
#[doc(hidden)]
pub mod private {
    pub use advent_macros::{each_solver, factory, if_part2};
    pub use aoc_runner_derive::{aoc as runner_aoc, aoc_generator as runner_generator, aoc_lib};

    pub use crate::declare::{Plain, Returned, fits_crate};
    pub use crate::params::{AnyParam, Settings};
}
