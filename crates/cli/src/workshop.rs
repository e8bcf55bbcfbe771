//! Where a player's own days are made and built. `new`, `watch` and `play` work alike on the scripts
//! that `advent.toml` names and on the crates that the xtask keeps.

mod scaffold;
pub mod scripts;
pub mod template;

use std::path::PathBuf;
use std::process::Command;

use advent_store::Date;
use anyhow::Result;
use walkdir::DirEntry;

use crate::args::Selection;
use crate::running::child_process::this_program;
use crate::running::invocation::Invocation;

/// Folders that running a day writes in.
const BUILD_FOLDERS: [&str; 3] = ["target", "__pycache__", "node_modules"];

/// The source files of a player's days.
pub trait Workshop {
    /// The days that the player has begun, in calendar order.
    fn own_dates(&self) -> Vec<Date>;

    /// The day that `watch` takes, of those that `selection` covers.
    fn nearest(&self, selection: Selection) -> Result<Date>;

    /// Whether the player has begun this day.
    fn has(&self, date: Date) -> bool;

    /// Makes the player's day from their template. It never overwrites one.
    fn make(&mut self, date: Date) -> Result<()>;

    /// The day's file or folder, as messages name it. It is an error if that is gone.
    fn name(&self, date: Date) -> Result<String>;

    /// The files and folders whose changes may change the day's answers.
    fn sources(&self, date: Date) -> Vec<PathBuf>;
}

/// An `advent` that has a day.
pub trait Program {
    /// The command that carries out `invocation`.
    fn command(&self, invocation: Invocation) -> Command;

    /// Whether the day compiled.
    fn is_complete(&self) -> bool;
}

/// Gives an `advent` that has a day as it is saved now.
pub type Build<'a> = &'a (dyn Fn(Date) -> Result<Box<dyn Program>> + Sync);

/// The installed `advent`, which runs a script without being built again.
pub struct ThisProgram(PathBuf);

impl ThisProgram {
    pub fn build(_: Date) -> Result<Box<dyn Program>> {
        Ok(Box::new(Self(this_program()?)))
    }
}

impl Program for ThisProgram {
    fn command(&self, invocation: Invocation) -> Command {
        invocation.command(&self.0)
    }

    fn is_complete(&self) -> bool {
        true
    }
}

/// Builds, and editors' swap and backup files, are not saves.
pub fn is_saved_by_hand(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_scratch = name.starts_with(['.', '#']) || name.ends_with('~');
    entry.depth() == 0 || !(is_scratch || BUILD_FOLDERS.contains(&&*name))
}
