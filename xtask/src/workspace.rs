//! The checkout, and the days in it.

use std::path::{Path, PathBuf};

use advent_site::Date;
use anyhow::{Context, Result};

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
        for year in subfolders(&workspace.root.join("crates"))? {
            let crates =
                subfolders(&year)?.into_iter().filter(|day| day.join("Cargo.toml").is_file());
            workspace.days.extend(crates.filter_map(|day| date_of_folder(&day)));
        }
        workspace.days.sort();
        registry::write(&workspace.root, &workspace.days)?;
        Ok(workspace)
    }
}

/// The date of a folder that ends in `YEAR/dayNN`.
pub fn date_of_folder(folder: &Path) -> Option<Date> {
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
