//! The checkout, and the days in it.

use std::path::{Path, PathBuf};
use std::process::Command;

use advent_cli::private::Selection;
use advent_site::Date;
use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::registry;

pub struct Workspace {
    pub root: PathBuf,
    /// In calendar order.
    pub days: Vec<Date>,
}

/// The name of a day's crate, and of its feature in `advent`.
pub fn package(date: Date) -> String {
    format!("advent-{}-day{:02}", date.year, date.day)
}

/// The folder of a day's crate, from the root.
pub fn folder(date: Date) -> String {
    format!("crates/{}/day{:02}", date.year, date.day)
}

/// The day of the folder that the user is in.
pub fn day_here() -> Option<Date> {
    std::env::current_dir().ok()?.ancestors().find_map(date_of_folder)
}

impl Workspace {
    /// Finds the checkout around the current folder, and registers the days that are in it now.
    pub fn open() -> Result<Self> {
        let here = std::env::current_dir()?;
        let root =
            here.ancestors().find(|folder| folder.join("crates/advent/Cargo.toml").is_file());
        let mut workspace = Self {
            root: root.context("this folder is not in an Advent workspace")?.into(),
            days: Vec::new(),
        };
        let mut days = Vec::new();
        for year in subfolders(&workspace.root.join("crates"))? {
            let crates =
                subfolders(&year)?.into_iter().filter(|day| day.join("Cargo.toml").is_file());
            days.extend(crates.filter_map(|day| date_of_folder(&day)));
        }
        workspace.register(days)?;
        Ok(workspace)
    }

    /// Makes `days` the days of `advent`.
    pub fn register(&mut self, mut days: Vec<Date>) -> Result<()> {
        days.sort();
        registry::write(&self.root, &days)?;
        self.days = days;
        Ok(())
    }

    /// Brings `Cargo.lock` up to date for a commit. If this cannot, the next build does.
    pub fn update_lock_file(&self) {
        let _ = self.cargo().args(["update", "--workspace", "--offline"]).output();
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.current_dir(&self.root);
        cargo
    }

    /// A folder for crates on their way in or out. Cargo takes nothing in it for a member, and it
    /// is on the days' file system, so a crate moves to or from it in one step.
    pub fn staging_folder(&self) -> Result<TempDir> {
        let crates = self.root.join("crates");
        TempDir::with_prefix_in(".staging-", &crates)
            .with_context(|| format!("cannot write in {}", crates.display()))
    }

    /// The year of the folder that the user is in.
    pub fn year_here(&self) -> Option<u16> {
        let here = std::env::current_dir().ok()?;
        here.strip_prefix(self.root.join("crates")).ok()?.iter().next()?.to_str()?.parse().ok()
    }

    /// Of the days that `selection` covers: the one we are in, else the newest of its year, else
    /// the newest.
    pub fn nearest_day(&self, selection: Selection) -> Result<Date> {
        let (own_day, own_year) = (day_here(), self.year_here());
        let fitting = self.days.iter().copied().filter(|&date| selection.covers(date));
        let nearness = |&date: &Date| (own_day == Some(date), own_year == Some(date.year), date);
        fitting.max_by_key(nearness).with_context(|| {
            let day = selection.day.map_or("any day".into(), |day| format!("day {day}"));
            let year = selection.year.map_or("any year".into(), |year| year.to_string());
            format!("there is no crate for {day} of {year}; `cargo xtask new YEAR DAY` makes one")
        })
    }
}

/// The date of a folder that ends in `YEAR/dayNN`.
fn date_of_folder(folder: &Path) -> Option<Date> {
    let day =
        folder.file_name()?.to_str()?.strip_prefix("day").filter(|digits| digits.len() == 2)?;
    Some(Date {
        year: folder.parent()?.file_name()?.to_str()?.parse().ok()?,
        day: day.parse().ok()?,
    })
}

fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    Ok(entries.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()).collect())
}
