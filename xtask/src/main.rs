//! `cargo xtask`: builds the days that a command needs and forwards to `advent`.

mod aoc;
mod forward;
mod registry;
mod workspace;

use std::process::ExitCode;

use advent_cli::private::{Command, Globals, exit_code};
use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::aoc::Aoc;
use crate::forward::Advent;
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
}

fn main() -> ExitCode {
    run(&Xtask::parse()).unwrap_or_else(|error| exit_code(Err(error)))
}

fn run(xtask: &Xtask) -> Result<ExitCode> {
    let workspace = Workspace::open()?;
    match &xtask.task {
        Task::Advent(command) => {
            Advent::build(&workspace, &command.needs(), "release")?.run(std::env::args_os().skip(1))
        }
        Task::Aoc(aoc) => aoc.execute(&workspace, &xtask.globals),
    }
}
