//! `watch`: runs a day's examples and then its input at each save.

mod files;

use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use advent_store::{Date, Inputs};
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use wait_timeout::ChildExt;

use self::files::Snapshot;
use crate::args::params::Overrides;
use crate::args::{Globals, Selection};
use crate::running::child_process;
use crate::running::invocation::Invocation;
use crate::screen::terminal::{note, plain, warn};
use crate::script::ScriptOptions;
use crate::workshop::{Build, Program, Workshop};

const BETWEEN_LOOKS_AT_FILES: Duration = Duration::from_millis(100);
/// An editor may save in several steps.
const TIME_TO_SAVE: Duration = Duration::from_millis(50);

/// What `watch` is asked for.
#[derive(Args)]
#[command(mut_arg("year", |year| year.help("The year [default: that of the folder you are in, else your newest]")))]
#[command(mut_arg("day", |day| day.help("The day [default: that of the folder you are in, else your newest]")))]
pub struct Watch {
    #[command(flatten)]
    days: Selection,
    #[command(flatten)]
    pub(crate) watching: Watching,
}

impl Watch {
    /// Goes on until it is interrupted, or the day is gone.
    pub fn execute(
        &self,
        workshop: &dyn Workshop,
        build: Build,
        globals: &Globals,
    ) -> Result<bool> {
        let date = workshop.nearest(self.days)?;
        self.watching.watch(workshop, build, date, globals, |_| {})
    }
}

/// The options that `watch` and `play` share.
#[derive(Args)]
pub struct Watching {
    /// Give up on an example after this long. Your own input runs until the next save
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    pub script: ScriptOptions,
}

impl Watching {
    /// Calls `before_runs` after each build.
    pub fn watch(
        &self,
        workshop: &dyn Workshop,
        build: Build,
        date: Date,
        globals: &Globals,
        mut before_runs: impl FnMut(&dyn Program),
    ) -> Result<bool> {
        let inputs = &globals.locate_inputs()?;
        loop {
            let name = workshop.name(date)?;
            // Taken before the build, so that a save during it is not missed.
            let start = Snapshot::take(workshop.sources(date), date, inputs);
            let round = Round { options: self, globals, date, start: &start };
            let outcome = build(date).and_then(|program| {
                before_runs(&*program);
                round.run_all(&*program, inputs)
            });
            if let Err(failure) = outcome {
                warn(format_args!("{failure:#}"));
            }
            if start.is_current() {
                note(format_args!("Watching {}. Ctrl-C stops.\n", plain(name)));
            }
            while start.is_current() {
                sleep(BETWEEN_LOOKS_AT_FILES);
            }
            sleep(TIME_TO_SAVE);
        }
    }
}

/// The runs that follow one save.
struct Round<'a> {
    options: &'a Watching,
    globals: &'a Globals,
    date: Date,
    start: &'a Snapshot,
}

impl Round<'_> {
    fn run_all(&self, program: &dyn Program, inputs: &Inputs) -> Result<()> {
        ensure!(program.is_complete(), "{} does not compile", self.date);
        let examples = inputs.further_inputs(self.date)?;
        for example in examples.iter().map(|path| Some(path.as_path())).chain([None]) {
            if self.start.is_current() {
                self.run(program, example)?;
            }
        }
        Ok(())
    }

    /// Runs the day on `example`, or on its own input. A save stops the run, which may never end.
    fn run(&self, program: &dyn Program, example: Option<&Path>) -> Result<()> {
        let invocation = Invocation::run(self.date, self.globals)
            .option("input", example)
            .flag("example", example.is_some())
            .overrides(&self.options.overrides);
        // A run that is stopped cannot delete its own temporary files.
        let scratch = tempfile::tempdir()?;
        let variables = ["TMPDIR", "TMP"].map(|name| (name, scratch.path()));
        let child = program.command(invocation).envs(variables).stdin(Stdio::null()).spawn();
        let (mut child, began) = (child.context("cannot start `advent`")?, Instant::now());
        let seconds = self.options.timeout;
        while self.start.is_current() {
            if let Some(status) = child.wait_timeout(BETWEEN_LOOKS_AT_FILES)? {
                if status.code().is_none() {
                    warn(format_args!("the day stopped ({status})"));
                }
                return Ok(());
            }
            if example.is_some() && began.elapsed().as_secs() >= seconds.into() {
                warn(format_args!("no answer in {seconds} s; --timeout allows longer"));
                break;
            }
        }
        child_process::stop(&mut child)
    }
}
