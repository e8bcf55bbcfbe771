//! The list of days that the `advent` command is built with. Each is behind a feature named after
//! its crate, such as `advent-2020-day24`.

mod days;

/// The days, in calendar order.
pub static DAYS: &[&advent_puzzle::Day] = days::DAYS;
