//! `watch`: runs a day's examples and then its input at each save.

mod files;

use std::path::Path;
use std::process::{ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use advent_cli::private::{Globals, Invocation, Needs, Overrides, Selection, note, warn};
use advent_store::Inputs;
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use wait_timeout::ChildExt;

use self::files::Snapshot;
use crate::day_crate::DayCrate;
use crate::forward::{Advent, Purpose};
use crate::workspace::Workspace;

const BETWEEN_LOOKS_AT_FILES: Duration = Duration::from_millis(100);
/// An editor may save in several steps.
const TIME_TO_SAVE: Duration = Duration::from_millis(50);

#[derive(Args)]
pub struct Watch {
    /// The year [default: that of the folder you are in, else your newest, else the newest]
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    year: Option<u16>,
    /// The day [default: that of the folder you are in, else your newest, else the newest]
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
    #[command(flatten)]
    watching: Watching,
}

impl Watch {
    pub fn execute(
        &self,
        workspace: &Workspace,
        globals: &Globals,
        purpose: Purpose,
    ) -> Result<ExitCode> {
        let day = workspace.nearest_day(Selection { year: self.year, day: self.day }, globals)?;
        self.watching.watch(workspace, day, globals, purpose)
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
}

impl Watching {
    /// Goes on until it is interrupted, or the day is gone.
    pub fn watch(
        &self,
        workspace: &Workspace,
        day: DayCrate,
        globals: &Globals,
        purpose: Purpose,
    ) -> Result<ExitCode> {
        let inputs = &globals.locate_inputs()?;
        loop {
            ensure!(workspace.root.join(day.folder()).is_dir(), "{day} is gone");
            // Taken before the build, so that a save during it is not missed.
            let start = Snapshot::take(workspace, day, inputs);
            let round = Round { options: self, globals, day, start: &start };
            // Another command may have made or removed a day since this one began.
            let advent = Workspace::open().and_then(|workspace| {
                Advent::build(&workspace, &Needs::Days(day.date.into()), globals, purpose)
            });
            if let Err(failure) = advent.and_then(|advent| round.run_all(&advent, inputs)) {
                warn(format_args!("{failure:#}"));
            }
            if start.is_current() {
                note(format_args!("Watching {day}. Ctrl-C stops.\n"));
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
    day: DayCrate,
    start: &'a Snapshot,
}

impl Round<'_> {
    fn run_all(&self, advent: &Advent, inputs: &Inputs) -> Result<()> {
        ensure!(advent.is_complete(), "{} does not compile", self.day.date);
        let examples = inputs.further_inputs(self.day.date)?;
        for example in examples.iter().map(|path| Some(path.as_path())).chain([None]) {
            if self.start.is_current() {
                self.run(advent, example)?;
            }
        }
        Ok(())
    }

    /// Runs the day on `example`, or on its own input. A save stops the run, which may never end.
    fn run(&self, advent: &Advent, example: Option<&Path>) -> Result<()> {
        let invocation = Invocation::new("run", self.day.date, self.globals)
            .option("input", example)
            .flag("example", example.is_some())
            .overrides(&self.options.overrides);
        let child = advent.command(invocation.into_arguments()).stdin(Stdio::null()).spawn();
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
        child.kill()?;
        child.wait()?;
        Ok(())
    }
}
