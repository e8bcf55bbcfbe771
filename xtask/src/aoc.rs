//! `cargo aoc`: cargo-aoc's command line, for one day of the workspace.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use advent_cli::private::{Globals, Needs, Selection, note, part};
use advent_site::Date;
use anyhow::{Context, Result};
use clap::{Args, Subcommand};

use crate::forward::Advent;
use crate::workspace::{Workspace, date_of_folder};

#[derive(Args)]
pub struct Aoc {
    /// The year [default: that of the folder you are in, else the newest that fits]
    #[arg(short, long, global = true)]
    year: Option<u16>,
    /// The day, as `5` or `day5` [default: that of the folder you are in, else the newest]
    #[arg(short, long, global = true, value_parser = day)]
    day: Option<u8>,
    /// This part alone, as `1` or `part1`
    #[arg(short, long, global = true, value_parser = |text: &str| part(text).map(|part| part.to_string()))]
    part: Option<String>,
    /// Read this file, or standard input for `-` [default: your input, else a sample]
    #[arg(short, long, global = true, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Build with debug information, for a profiler
    #[arg(long, global = true)]
    profile: bool,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Time each of the day's solvers
    Bench,
}

impl Aoc {
    pub fn execute(&self, workspace: &Workspace, globals: &Globals) -> Result<ExitCode> {
        let date = self.date(workspace)?;
        let profile = if self.profile { "profiling" } else { "release" };
        let advent = Advent::build(workspace, &Needs::Days(date.into()), profile)?;
        if self.profile {
            note(format_args!(
                "For a profiler: {} bench {} {}",
                advent.program.display(),
                date.year,
                date.day
            ));
        }
        let command = match self.action {
            None => "run",
            Some(Action::Bench) => "bench",
        };
        let words = [command, &date.year.to_string(), &date.day.to_string(), "--all-solvers"]
            .map(OsString::from);
        let options = [
            option("--part=", self.part.as_ref()),
            option("--input=", self.input.as_ref()),
            option("--inputs=", globals.inputs.as_ref()),
        ];
        advent.run(words.into_iter().chain(options.into_iter().flatten()))
    }

    /// Of the days that fit the flags: the one we are in, else the newest of its year, else the newest.
    fn date(&self, workspace: &Workspace) -> Result<Date> {
        let here = std::env::current_dir()?;
        let own_day = here.ancestors().find_map(date_of_folder);
        let is_in_year =
            |date: Date| here.starts_with(workspace.root.join(format!("crates/{}", date.year)));
        let flags = Selection { year: self.year, day: self.day };
        let fitting = workspace.days.iter().copied().filter(|&date| flags.covers(date));
        fitting.max_by_key(|&date| (own_day == Some(date), is_in_year(date), date)).with_context(
            || {
                let day = self.day.map_or("any day".into(), |day| format!("day {day}"));
                let year = self.year.map_or("any year".into(), |year| year.to_string());
                format!(
                    "there is no crate for {day} of {year}; `cargo xtask new YEAR DAY` makes one"
                )
            },
        )
    }
}

fn option(name: &str, value: Option<impl AsRef<std::ffi::OsStr>>) -> Option<OsString> {
    let mut argument = OsString::from(name);
    argument.push(value?);
    Some(argument)
}

fn day(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_prefix("day").unwrap_or(text).parse().ok();
    number.filter(|day| (1..=25).contains(day)).ok_or("a day is from 1 to 25")
}
