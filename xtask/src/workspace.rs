//! The checkout, and the days in it.

use std::path::{Path, PathBuf};
use std::process::Command;

use advent_cli::private::{Globals, Selection, date_of_folder, day_here};
use advent_store::{Date, text};
use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::day_crate::{DayCrate, Home};
use crate::{builder, mine, registry};

pub struct Workspace {
    pub root: PathBuf,
    /// In calendar order. A date may have a crate in each home.
    pub days: Vec<DayCrate>,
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
        workspace.register(workspace.days_on_disk()?)?;
        Ok(workspace)
    }

    pub fn days_on_disk(&self) -> Result<Vec<DayCrate>> {
        let mut days = Vec::new();
        for home in [Home::Crates, Home::Mine] {
            let found = day_folders(&self.root.join(home.folder()))?;
            days.extend(found.into_iter().map(|(date, _)| home.day(date)));
        }
        Ok(days)
    }

    /// Makes `days` the days that can be built.
    pub fn register(&mut self, mut days: Vec<DayCrate>) -> Result<()> {
        days.sort();
        let in_home = |home| days.iter().copied().filter(|day| day.home == home).collect();
        let [beside_shipped, mine]: [Vec<_>; 2] = [Home::Crates, Home::Mine].map(in_home);
        registry::write(&self.root, &beside_shipped)?;
        if !mine.is_empty() || mine::exists(&self.root) {
            mine::write(&self.root, &mine)?;
        }
        self.days = days;
        Ok(())
    }

    /// Every date that has a crate.
    pub fn dates(&self) -> Vec<Date> {
        let mut dates: Vec<_> = self.days.iter().map(|day| day.date).collect();
        dates.dedup();
        dates
    }

    /// The crates that commands use: the player's where there is one, unless `--shipped`.
    pub fn in_use(&self, globals: &Globals) -> Vec<DayCrate> {
        let is_allowed = |day: &&DayCrate| !globals.shipped || day.home == Home::Crates;
        let same_dates = self.days.chunk_by(|a, b| a.date == b.date);
        same_dates.filter_map(|crates| crates.iter().rfind(is_allowed).copied()).collect()
    }

    pub fn is_own(&self, day: DayCrate) -> bool {
        day.home == Home::Mine || !is_shipped(&self.root.join(day.folder()), day.date)
    }

    /// The player's crate for `date`, in either home.
    pub fn own_day(&self, date: Date) -> Option<DayCrate> {
        self.days.iter().copied().rfind(|&day| day.date == date && self.is_own(day))
    }

    /// Brings `Cargo.lock` up to date for a commit. If this cannot, the next build does.
    pub fn update_lock_file(&self, home: Home) {
        let _ = self.cargo(home).args(["update", "--workspace", "--offline"]).output();
    }

    /// The folder of the cargo workspace that `home`'s days belong to.
    pub fn cargo_root(&self, home: Home) -> PathBuf {
        if home == Home::Mine { self.root.join(home.folder()) } else { self.root.clone() }
    }

    pub fn cargo(&self, home: Home) -> Command {
        let mut cargo = builder::cargo();
        cargo.current_dir(self.cargo_root(home));
        cargo
    }

    /// A folder for crates on their way in or out. Cargo takes nothing in it for a member, and it
    /// is on the days' file system, so a crate moves to or from it in one step.
    pub fn staging_folder(&self, home: Home) -> Result<TempDir> {
        let folder = self.root.join(home.folder());
        TempDir::with_prefix_in(".staging-", &folder)
            .with_context(|| format!("cannot write in {}", folder.display()))
    }

    /// The year of the folder that the user is in.
    pub fn year_here(&self) -> Option<u16> {
        let here = std::env::current_dir().ok()?;
        here.strip_prefix(&self.root).ok()?.iter().nth(1)?.to_str()?.parse().ok()
    }

    /// Of the days that `selection` covers: the one we are in, else the newest. Those of the year
    /// we are in come first, and then the player's own.
    pub fn nearest_day(&self, selection: Selection, globals: &Globals) -> Result<DayCrate> {
        let (day_here, year_here) = (day_here(), self.year_here());
        let fitting = self.in_use(globals).into_iter().filter(|day| selection.covers(day.date));
        let nearness = |&day: &DayCrate| {
            let date = day.date;
            (day_here == Some(date), year_here == Some(date.year), self.is_own(day), date)
        };
        fitting.max_by_key(nearness).with_context(|| {
            let day = selection.day.map_or("any day".into(), |day| format!("day {day}"));
            let year = selection.year.map_or("any year".into(), |year| year.to_string());
            format!("there is no crate for {day} of {year}; `cargo xtask new YEAR DAY` makes one")
        })
    }
}

/// How a shipped day's `description` begins. Its title follows, which a player's day does not have.
pub fn shipped_description(Date { year, day }: Date) -> String {
    format!("Advent of Code {year} day {day}: ")
}

pub fn is_shipped(folder: &Path, date: Date) -> bool {
    // Parsing the manifests of all days would slow every command down.
    let description = shipped_description(date);
    text::read_file(&folder.join("Cargo.toml")).is_ok_and(|text| text.contains(&description))
}

/// The crates at `YEAR/dayNN` in `folder`, which need not exist.
pub fn day_folders(folder: &Path) -> Result<Vec<(Date, PathBuf)>> {
    let mut days = Vec::new();
    for year in subfolders(folder)? {
        let crates = subfolders(&year)?.into_iter().filter(|day| day.join("Cargo.toml").is_file());
        days.extend(crates.filter_map(|day| Some((date_of_folder(&day)?, day))));
    }
    days.sort();
    Ok(days)
}

fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    Ok(entries.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()).collect())
}
