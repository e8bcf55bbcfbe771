//! The commands of Advent, over a list of days that it is handed.
//!
//! [`main`] is the whole stable interface.

mod args;
mod commands;
mod context;
mod running;
mod screen;
mod script;
mod workshop;

use std::process::ExitCode;

use advent_puzzle::Day;

/// What the xtask and the fuzz targets share with the commands. It may change in any release.
#[doc(hidden)]
pub mod private {
    pub use crate::args::folder_day::{date_of_folder, day_here};
    pub use crate::args::params::Overrides;
    pub use crate::args::usage::parse_arguments;
    pub use crate::args::{Globals, Needs, Selection, part};
    pub use crate::commands::Command;
    pub use crate::commands::fetch::{Fetch, fetch_missing};
    pub use crate::commands::login::log_in;
    pub use crate::commands::new::start_day;
    pub use crate::commands::open::browse;
    use crate::commands::{Cli, Task};
    use crate::context::Context;
    pub use crate::context::site;
    pub use crate::running::chosen_day::UNTITLED;
    pub use crate::running::invocation::Invocation;
    pub use crate::screen::terminal::{exit_code, note, plain, print, warn};
    pub use crate::script::{Project, pattern};
    pub use crate::workshop::scripts::Scripts;
    pub use crate::workshop::template::fill;
    pub use crate::workshop::{Program, Workshop};
    use crate::{Day, ExitCode};

    /// [`main`](crate::main), with the player's own days in place of shipped ones.
    pub fn main(shipped: &[&'static Day], mine: &[&'static Day]) -> ExitCode {
        let Cli { mut globals, task } = parse_arguments();
        if let Task::Shared(command) = &task {
            globals.script = command.script_options().cloned().unwrap_or_default();
        }
        exit_code(Context::new(shipped, mine, globals).and_then(|context| match task {
            Task::Shared(command) => command.execute(&context),
            Task::New(new) => new.execute(&context),
        }))
    }
}

/// Runs the command on the process's command line. `days` are in calendar order.
pub fn main(days: &[&'static Day]) -> ExitCode {
    private::main(days, &[])
}
