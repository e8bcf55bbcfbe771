//! `watch`: runs a day's examples and then its input at each save.
//!
//! A day is a handful of files, so it polls them. That works alike with every editor and file
//! system, shared folders of containers included, where change events go missing.

use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use advent_cli::private::{Globals, Invocation, Needs, Overrides, Selection, note, warn};
use advent_site::{Date, Inputs};
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use walkdir::{DirEntry, WalkDir};

use crate::forward::{Advent, Purpose};
use crate::workspace::{Workspace, folder};

const BETWEEN_LOOKS_AT_FILES: Duration = Duration::from_millis(100);
const BETWEEN_LOOKS_AT_A_RUN: Duration = Duration::from_millis(10);

#[derive(Args)]
pub struct Watch {
    /// The year [default: that of the folder you are in, else the newest]
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    year: Option<u16>,
    /// The day [default: that of the folder you are in, else the newest]
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
    #[command(flatten)]
    overrides: Overrides,
}

impl Watch {
    pub fn execute(&self, workspace: &Workspace, globals: &Globals) -> Result<ExitCode> {
        let date = workspace.nearest_day(Selection { year: self.year, day: self.day })?;
        let inputs = Inputs::locate(globals.inputs.clone())?;
        let watched = Watched { workspace, globals, inputs, date, overrides: &self.overrides };
        loop {
            ensure!(watched.source().is_dir(), "{} is gone", folder(date));
            // Taken before the build, so that a save during it is not missed.
            let start = watched.snapshot();
            if let Err(failure) = watched.run_all_inputs(&start) {
                warn(format_args!("{failure:#}"));
            }
            if watched.snapshot() == start {
                note(format_args!("Watching {}. Ctrl-C stops.\n", folder(date)));
            }
            while watched.snapshot() == start {
                sleep(BETWEEN_LOOKS_AT_FILES);
            }
            // An editor may save in several steps.
            sleep(BETWEEN_LOOKS_AT_FILES);
        }
    }
}

/// Each file with its time of change and its length.
type Snapshot = Vec<(PathBuf, Option<SystemTime>, u64)>;

struct Watched<'a> {
    workspace: &'a Workspace,
    globals: &'a Globals,
    inputs: Inputs,
    date: Date,
    overrides: &'a Overrides,
}

impl Watched<'_> {
    fn source(&self) -> PathBuf {
        self.workspace.root.join(folder(self.date))
    }

    fn snapshot(&self) -> Snapshot {
        let Self { inputs, date, .. } = self;
        let roots = [self.source(), inputs.day_folder(*date), inputs.answers_file(*date)];
        let walk = |root| {
            WalkDir::new(root)
                .follow_links(true)
                .sort_by_file_name()
                .into_iter()
                .filter_entry(matters)
        };
        let stamp = |entry: DirEntry| {
            let file = entry.metadata().ok().filter(std::fs::Metadata::is_file)?;
            Some((entry.into_path(), file.modified().ok(), file.len()))
        };
        roots
            .into_iter()
            .chain(inputs.input(*date))
            .flat_map(walk)
            .flatten()
            .filter_map(stamp)
            .collect()
    }

    fn run_all_inputs(&self, start: &Snapshot) -> Result<()> {
        let advent =
            Advent::build(self.workspace, &Needs::Days(self.date.into()), Purpose::Running)?;
        ensure!(advent.is_complete(), "{} does not compile", self.date);
        let examples = self.inputs.further_inputs(self.date)?;
        for input in examples.iter().map(|path| Some(path.as_path())).chain([None]) {
            if self.snapshot() == *start {
                self.run(&advent, input, start)?;
            }
        }
        Ok(())
    }

    /// Runs the day on `input`, or on its own. A save stops the run, which may never end by itself.
    fn run(&self, advent: &Advent, input: Option<&Path>, start: &Snapshot) -> Result<()> {
        let mut child = Invocation::new("run", self.date, self.globals)
            .option("input", input)
            .overrides(self.overrides)
            .command(&advent.program)
            .stdin(Stdio::null())
            .spawn()
            .context("cannot start `advent`")?;
        while self.snapshot() == *start {
            if let Some(status) = child.try_wait()? {
                if status.code().is_none() {
                    warn(format_args!("the day stopped ({status})"));
                }
                return Ok(());
            }
            sleep(BETWEEN_LOOKS_AT_A_RUN);
        }
        child.kill()?;
        child.wait()?;
        Ok(())
    }
}

/// Builds, and editors' swap and backup files, are not saves.
fn matters(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !(name == "target" || name.starts_with(['.', '#']) || name.ends_with('~'))
}
