//! The days that `advent.toml` or `--with` names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use advent_store::{Date, Inputs, file};
use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{Workshop, is_saved_by_hand, scaffold};
use crate::args::{Globals, Selection};
use crate::context::project;
use crate::script::Project;
use crate::script::pattern::{with_date, words};

/// What a script may write beside its source. If that were watched, each run would start another.
const OUTPUT_EXTENSIONS: [&str; 9] =
    ["csv", "dot", "in", "json", "log", "out", "ppm", "svg", "txt"];
/// A file with no zero among this many first bytes is text, and so not what a compiler wrote.
const SNIFFED_BYTES: u64 = 1024;

/// The player's days in any language.
pub struct Scripts {
    project: Project,
    inputs: Inputs,
}

impl Scripts {
    /// Those of `--with`, else of the nearest `advent.toml`, if there is one.
    pub fn find(globals: &Globals) -> Result<Option<Self>> {
        let Some(project) = project(globals)? else { return Ok(None) };
        Ok(Some(Self { project, inputs: globals.locate_inputs()? }))
    }

    pub(crate) fn require(globals: &Globals) -> Result<Self> {
        ensure!(!globals.shipped, "this command is for your own days, so it takes no --shipped");
        Self::find(globals)?.context(
            "there is no advent.toml at or above this folder; `init --lang python` makes one, as do \
             `javascript` and `rust`",
        )
    }

    /// A path as the player would type it in the project's folder.
    fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.project.root).unwrap_or(path).display().to_string()
    }

    /// The day's source or, for a command that has none, the files that it names.
    fn places(&self, date: Date) -> Vec<PathBuf> {
        let named = || {
            let words = words(&with_date(&self.project.solver, date)).into_iter();
            words.map(|word| self.project.root.join(word)).filter(|path| path.is_file()).collect()
        };
        self.project.source_of(date).map_or_else(named, |source| vec![source])
    }
}

impl Workshop for Scripts {
    fn own_dates(&self) -> Vec<Date> {
        self.project.dates().collect()
    }

    fn nearest(&self, selection: Selection) -> Result<Date> {
        ensure!(
            selection.date().is_some() || self.project.source.is_some(),
            "--with needs a year and a day here"
        );
        ensure!(
            selection.year.is_some() || self.project.tells_years_apart(),
            "name a year, as nothing tells which year your solvers are for"
        );
        let newest = self.project.dates().filter(|&date| selection.covers(date)).last();
        newest.context("you have no solver to watch there; `new YEAR DAY` starts one")
    }

    fn has(&self, date: Date) -> bool {
        self.project.has(date)
    }

    fn make(&mut self, date: Date) -> Result<()> {
        date.opening()?;
        if let Some(year) = self.project.year {
            ensure!(year == date.year, "advent.toml is for {year}, so {date} has no place here");
        }
        let source = self.project.source_of(date).context("--with names no file to make")?;
        let name = self.shown(&source);
        ensure!(!file::is_present(&source), "{name} is there already");
        scaffold::make(&self.project.root, &source, &name, date, &self.inputs)
    }

    fn name(&self, date: Date) -> Result<String> {
        let names: Vec<_> = self.places(date).iter().map(|path| self.shown(path)).collect();
        ensure!(self.project.has(date), "{} is gone", names.join(", "));
        Ok(if names.is_empty() { format!("the inputs of {date}") } else { names.join(", ") })
    }

    fn sources(&self, date: Date) -> Vec<PathBuf> {
        let walk = |place| {
            WalkDir::new(place).follow_links(true).into_iter().filter_entry(is_saved_by_hand)
        };
        let entries = self.places(date).into_iter().flat_map(walk).flatten();
        let files =
            entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
        files.filter(|path| is_code(path)).chain([self.project.root.join(Project::FILE)]).collect()
    }
}

fn is_code(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(SNIFFED_BYTES).read_to_end(&mut start));
    let is_output =
        path.extension().is_some_and(|it| OUTPUT_EXTENSIONS.iter().any(|output| it == *output));
    !is_output && !start.contains(&0)
}
