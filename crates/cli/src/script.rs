//! A player's solver in any language: a command line that is given an input and prints the answers.

pub mod job;
pub mod pattern;
mod project;
mod scratch;
mod shell;
pub mod tips;

use std::cell::OnceCell;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use advent_puzzle::Part;
use advent_run::printed::{Reply, replies};
use advent_store::Date;
use anyhow::{Context as _, Result, ensure};
use clap::Args;
pub use job::supervise_if_asked;
pub use project::Project;
pub use shell::Echo;

use self::pattern::with_date;
use self::scratch::Scratch;

/// The options of every command that runs a solver.
#[derive(Args, Clone, Default)]
pub struct ScriptOptions {
    /// Your solver in any language, run by the shell. It reads standard input or the file {input},
    /// and prints the answers. {year}, {day}, {dd} and {part} are filled in
    #[arg(long, value_name = "COMMAND")]
    pub with: Option<String>,
    /// The file that your solver opens for its input. It then runs in a scratch copy of its folder
    #[arg(long, value_name = "NAME")]
    pub reads: Option<String>,
}

/// One day's solver.
pub struct Script {
    project: Project,
    date: Date,
    /// For `reads`. It is made on first use.
    scratch: OnceCell<Scratch>,
}

impl Script {
    pub fn new(project: &Project, date: Date) -> Self {
        Self { project: project.clone(), date, scratch: OnceCell::new() }
    }

    /// Whether one run answers every part.
    pub fn answers_all_at_once(&self) -> bool {
        !pattern::has(&self.project.solver, "part")
    }

    /// Runs it on `text` for the `wanted` parts. If one run answers all, it is taken to print an
    /// answer for each of the `printed` parts.
    pub fn ask(
        &self,
        text: &str,
        wanted: &[Part],
        printed: &[Part],
        timeout: Option<Duration>,
        echo: Echo,
    ) -> Result<[Reply; 2]> {
        if self.answers_all_at_once() {
            return self.run(text, printed, timeout, echo);
        }
        let mut both = <[Reply; 2]>::default();
        for &part in wanted {
            both[part.index()] = self.run(text, &[part], timeout, echo)?[part.index()].clone();
        }
        Ok(both)
    }

    fn run(
        &self,
        text: &str,
        parts: &[Part],
        timeout: Option<Duration>,
        echo: Echo,
    ) -> Result<[Reply; 2]> {
        // Always a copy: the script gets clean line ends, and cannot damage the stored input.
        let (folder, text) = (tempfile::tempdir()?, format!("{text}\n"));
        let input = folder.path().join("input.txt");
        fs::write(&input, &text)?;
        let root = self.root_with(&text)?;
        let run_in = root.join(with_date(&self.project.folder, self.date));
        ensure!(run_in.is_dir(), "there is no folder {} to run your solver in", run_in.display());
        let command =
            pattern::command(&self.project.solver, self.date, parts[0], &self.project.root);
        let call = shell::Call { command: &command, folder: &run_in, root: &root, input: &input };
        let ended = call.run(timeout, echo).context("cannot start the shell")?;
        Ok(replies(&ended.output, &ended.ending, parts, ended.time.as_secs_f64() * 1e6))
    }

    /// The project's folder or, for a script that opens a file, a copy of it in which that file
    /// holds `text`.
    fn root_with(&self, text: &str) -> Result<PathBuf> {
        let Some(name) = &self.project.reads else { return Ok(self.project.root.clone()) };
        let scratch = if let Some(scratch) = self.scratch.get() {
            scratch
        } else {
            let copy = Scratch::copy_of(&self.project.root)?;
            self.scratch.get_or_init(|| copy)
        };
        for folder in self.project.folders_of(self.date) {
            scratch.write(&folder.join(with_date(name, self.date)), text)?;
        }
        Ok(scratch.root().into())
    }
}
