//! `cargo xtask`: builds the days that a command needs and forwards to `advent`.

mod aoc;
mod forward;
mod new;
mod registry;
mod remove;
mod watch;
mod workspace;

use std::process::ExitCode;

use advent_cli::private::{Command, Globals, Needs, exit_code, parse_arguments};
use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::aoc::Aoc;
use crate::forward::{Advent, Purpose};
use crate::new::New;
use crate::remove::Remove;
use crate::watch::Watch;
use crate::workspace::Workspace;

/// Fetch, scaffold, run, time, check and submit Advent of Code puzzles.
#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask", version)]
struct Xtask {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    #[command(flatten)]
    Advent(Command),
    /// Run one day through aoc-runner, with cargo-aoc's flags (also `cargo aoc`)
    Aoc(Aoc),
    /// Make a day's crate from the template, and fetch its input
    New(New),
    /// Take out the crate of a day or a year, and keep its inputs and answers
    Remove(Remove),
    /// Run a day's examples and then its input at each save
    Watch(Watch),
}

fn main() -> ExitCode {
    run(&parse_arguments()).unwrap_or_else(|error| exit_code(Err(error)))
}

fn run(xtask: &Xtask) -> Result<ExitCode> {
    xtask.globals.enter_account();
    let mut workspace = Workspace::open()?;
    match &xtask.task {
        // The commands are linked in here too, so there is nothing to build.
        Task::Advent(command) if matches!(command.needs(), Needs::NoDay) => {
            Ok(exit_code(command.execute_without_days(&workspace.days, xtask.globals.clone())))
        }
        Task::Advent(command) => {
            let purpose = if matches!(command, Command::Bench(_)) {
                Purpose::Timing
            } else {
                Purpose::Running
            };
            Advent::build(&workspace, &command.needs(), purpose)?.run(std::env::args_os().skip(1))
        }
        Task::Aoc(aoc) => aoc.execute(&mut workspace, &xtask.globals),
        Task::New(new) => new.execute(&mut workspace, &xtask.globals),
        Task::Remove(remove) => remove.execute(&mut workspace),
        Task::Watch(watch) => watch.execute(&workspace, &xtask.globals),
    }
}
