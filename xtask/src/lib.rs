//! `cargo xtask`: builds the days that a command needs and forwards to `advent`.

mod aoc;
mod build;
#[path = "../launcher/src/builder.rs"]
mod builder;
mod day_crate;
mod forward;
mod import;
mod install;
mod manifest;
mod mine;
mod new;
mod registry;
mod remove;
mod runner;
mod web;
mod workshop;
mod workspace;

use std::process::ExitCode;

use advent_cli::private::{Command, Globals, Needs, exit_code, parse_arguments};
use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::aoc::Aoc;
use crate::forward::{Advent, Purpose};
use crate::import::Import;
use crate::new::New;
use crate::remove::Remove;
use crate::web::Web;
use crate::workspace::Workspace;

/// Fetch, scaffold, run, time, check and submit Advent of Code puzzles.
#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask", version)]
struct Xtask {
    #[command(flatten)]
    globals: Globals,
    /// Build the day without optimisation, and show a panic's backtrace with line numbers
    #[arg(long, global = true, display_order = 100)]
    debug: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    #[command(flatten)]
    Advent(Command),
    /// Run one day through aoc-runner, with cargo-aoc's flags (also `cargo aoc`)
    Aoc(Aoc),
    /// Make your own days from a cargo-aoc project, or from crates that `new` made
    Import(Import),
    /// Make your own day in mine/, and fetch its input. With --shipped, start a day for Advent itself
    New(New),
    /// Take out the crate of a day or a year, and keep its inputs and answers
    Remove(Remove),
    /// Build the page, and serve it on this computer or write it to a folder
    Web(Web),
}

impl Xtask {
    fn purpose(&self) -> Purpose {
        match &self.task {
            _ if self.debug => Purpose::Debugging,
            Task::Advent(Command::Bench(_)) => Purpose::Timing,
            Task::Aoc(aoc) if aoc.is_timing() => Purpose::Timing,
            _ => Purpose::Running,
        }
    }
}

/// Carries out the command on the process's command line.
pub fn main() -> ExitCode {
    run(&parse_arguments()).unwrap_or_else(|error| exit_code(Err(error)))
}

fn run(xtask: &Xtask) -> Result<ExitCode> {
    let mut globals = xtask.globals.clone();
    if let Task::Advent(command) = &xtask.task {
        globals.script = command.script_options().cloned().unwrap_or_default();
    }
    let (mut workspace, globals, purpose) = (Workspace::open()?, &globals, xtask.purpose());
    let build = |date| workshop::build(date, globals, purpose);
    match &xtask.task {
        Task::Advent(Command::Play(play)) => Ok(exit_code(play.execute(
            &mut *workshop::choose(workspace, globals)?,
            &build,
            globals,
        ))),
        Task::Advent(Command::Watch(watch)) => {
            Ok(exit_code(watch.execute(&*workshop::choose(workspace, globals)?, &build, globals)))
        }
        // The commands are linked in here too, so there is nothing to build.
        Task::Advent(command) if matches!(command.needs(), Needs::NoDay) => {
            Ok(exit_code(command.execute_without_days(&workspace.dates(), globals.clone())))
        }
        Task::Advent(command) => {
            let arguments =
                std::env::args_os().skip(1).filter(|it| !xtask.debug || it != "--debug");
            Advent::build(&workspace, &command.needs(), globals, purpose)?.run(arguments)
        }
        Task::Aoc(aoc) => aoc.execute(&mut workspace, globals, purpose),
        Task::Import(import) => import.execute(&mut workspace, globals),
        Task::New(new) => new.execute(&mut workspace, globals),
        Task::Remove(remove) => remove.execute(&mut workspace, globals),
        Task::Web(web) => web.execute(&workspace),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commands_in_the_released_docs_are_accepted() {
        let lines = include_str!("../tests/released-commands.txt").lines();
        for line in lines.filter(|line| !line.starts_with('#')) {
            if let Err(refusal) =
                Xtask::try_parse_from(["xtask"].into_iter().chain(line.split(' ')))
            {
                panic!("{line}: {refusal}");
            }
        }
    }
}
