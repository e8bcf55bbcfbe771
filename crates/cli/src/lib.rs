//! The commands of Advent, over a list of days that it is handed.
//!
//! [`main`] is the whole stable interface.

mod args;
mod commands;
mod context;
mod countdown;
mod input;
mod invocation;
mod params;
mod report;
mod solve;
mod table;
mod terminal;
mod viewing;

use std::process::ExitCode;

use advent_puzzle::Day;
use clap::Parser;

/// What the xtask shares with the commands. It may change in any release.
#[doc(hidden)]
pub mod private {
    pub use crate::args::{Globals, Needs, Selection, part};
    pub use crate::commands::Command;
    pub use crate::commands::fetch::{Fetch, fetch_missing};
    pub use crate::commands::login::log_in;
    pub use crate::context::site;
    pub use crate::invocation::Invocation;
    pub use crate::params::Overrides;
    pub use crate::terminal::{exit_code, note, plain, print, warn};
}

/// Runs the command on the process's command line. `days` are in calendar order.
pub fn main(days: &[&'static Day]) -> ExitCode {
    let commands::Cli { globals, command } = commands::Cli::parse();
    let outcome =
        context::Context::new(days, globals).and_then(|context| command.execute(&context));
    terminal::exit_code(outcome)
}
