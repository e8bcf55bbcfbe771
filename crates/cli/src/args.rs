//! The command line, and which code each command runs.

use std::path::PathBuf;

use advent_puzzle::Part;
use advent_site::Date;
use anyhow::{Context as _, Result};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::commands::bench::Bench;
use crate::commands::completions::Completions;
use crate::commands::fetch::Fetch;
use crate::commands::life::Life;
use crate::commands::login::Login;
use crate::commands::maze::Maze;
use crate::commands::read::Read;
use crate::commands::run::Run;
use crate::commands::run_all::RunAll;
use crate::commands::sample::Sample;
use crate::commands::show::Show;
use crate::commands::submit::Submit;
use crate::commands::verify::Verify;
use crate::context::Context;

/// Fetch, run, time, check and submit Advent of Code puzzles.
#[derive(Parser)]
#[command(name = "advent", version)]
pub struct Cli {
    /// The options that every command takes.
    #[command(flatten)]
    pub globals: Globals,
    /// What to do.
    #[command(subcommand)]
    pub command: Command,
}

/// The options that every command takes.
#[derive(Args, Clone)]
pub struct Globals {
    /// The folder of inputs and answers [default: the nearest inputs/, else a per-user folder]
    #[arg(long, global = true, env = "ADVENT_INPUTS", value_name = "DIR", display_order = 100)]
    pub inputs: Option<PathBuf>,
    /// A selected day that does not compile, as the xtask found
    #[arg(long, hide = true, value_parser = date)]
    pub broken: Vec<Date>,
}

/// A command of `advent`.
#[derive(Subcommand)]
pub enum Command {
    /// Print answers and times
    Run(Run),
    /// Fetch what is missing, then run and time every day in a table
    RunAll(RunAll),
    /// Compare with the stored answers, for every input of a day
    Verify(Verify),
    /// Time days by running them many times
    Bench(Bench),
    /// Print a generated input
    Sample(Sample),
    /// Run a Life pattern file and print its population
    Life(Life),
    /// Watch a day's simulation, or write it as a GIF or PNG
    Show(Show),
    /// Find a shortest path through a text maze
    Maze(Maze),
    /// Check and store your session cookie, from a hidden prompt or standard input
    Login(Login),
    /// Download the inputs of a day, a year, or every day that has a solver
    Fetch(Fetch),
    /// Show a puzzle, or save one of its examples
    Read(Read),
    /// Send an answer to the site
    Submit(Submit),
    /// Print a completion script for a shell
    Completions(Completions),
}

/// The days that must be compiled in for a command to work.
pub enum Needs {
    /// None at all.
    NoDay,
    /// These.
    Days(Selection),
}

impl Command {
    /// The days that the xtask builds for this command.
    pub fn needs(&self) -> Needs {
        match self {
            Self::Run(run) => Needs::Days(run.days),
            Self::RunAll(run_all) => Needs::Days(run_all.days),
            Self::Login(_)
            | Self::Fetch(_)
            | Self::Read(_)
            | Self::Life(_)
            | Self::Maze(_)
            | Self::Completions(_) => Needs::NoDay,
            Self::Submit(submit) => submit.needs(),
            Self::Verify(verify) => Needs::Days(verify.days),
            Self::Bench(bench) => Needs::Days(bench.days),
            Self::Show(show) => Needs::Days(show.day.date().into()),
            Self::Sample(sample) => Needs::Days(sample.day.date().into()),
        }
    }

    /// Runs a command that needs [`Needs::NoDay`], as if `dates` were compiled in.
    pub fn execute_without_days(&self, dates: &[Date], globals: Globals) -> Result<bool> {
        self.execute(&Context::without_days(dates, globals)?)
    }

    /// Gives `false` for a failure that the command has already reported.
    pub(crate) fn execute(&self, context: &Context) -> Result<bool> {
        match self {
            Self::Run(run) => run.execute(context),
            Self::RunAll(run_all) => run_all.execute(context),
            Self::Completions(completions) => completions.execute(),
            Self::Verify(verify) => verify.execute(context),
            Self::Bench(bench) => bench.execute(context),
            Self::Sample(sample) => sample.execute(context),
            Self::Life(life) => life.execute(),
            Self::Show(show) => show.execute(context),
            Self::Maze(maze) => maze.execute(),
            Self::Login(login) => login.execute(),
            Self::Fetch(fetch) => fetch.execute(context),
            Self::Read(read) => read.execute(context),
            Self::Submit(submit) => submit.execute(context),
        }
    }
}

/// A day, a year or everything.
#[derive(Args, Clone, Copy, Default)]
pub struct Selection {
    /// The year [default: every year]
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    pub year: Option<u16>,
    /// The day [default: the whole year]
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    pub day: Option<u8>,
}

impl Selection {
    /// Whether `date` is among the selected days.
    pub fn covers(self, date: Date) -> bool {
        self.year.is_none_or(|year| year == date.year) && self.day.is_none_or(|day| day == date.day)
    }

    /// The date, if just one is selected.
    pub fn date(self) -> Option<Date> {
        Some(Date { year: self.year?, day: self.day? })
    }
}

impl From<Date> for Selection {
    fn from(date: Date) -> Self {
        Self { year: Some(date.year), day: Some(date.day) }
    }
}

/// Exactly one day.
#[derive(Args, Clone, Copy)]
pub struct OneDay {
    /// The year
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    year: u16,
    /// The day
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: u8,
}

impl OneDay {
    pub fn date(self) -> Date {
        Date { year: self.year, day: self.day }
    }
}

fn date(text: &str) -> Result<Date> {
    let (year, day) = text.split_once('/').context("a date is YEAR/DAY")?;
    Ok(Date { year: year.parse()?, day: day.parse()? })
}

/// Reads `1` or `2`, or cargo-aoc's `part1` or `part2`.
pub fn part(text: &str) -> Result<Part, &'static str> {
    match text.strip_prefix("part").unwrap_or(text) {
        "1" => Ok(Part::One),
        "2" => Ok(Part::Two),
        _ => Err("a part is 1 or 2"),
    }
}
