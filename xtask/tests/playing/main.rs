//! The xtask, in small checkouts of its own. Those that compile have a day or two, and take turns.

mod builds;
mod cargo_aoc;
mod checkout;
mod editing;
mod import;
mod own_day;
mod released;
mod scaffold;
#[cfg(unix)]
mod upgrade;
mod whole_day;
