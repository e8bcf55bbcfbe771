//! `import`: own days from a cargo-aoc project, or from crates that `new` made. What it reads is
//! never changed.

mod cargo_aoc;
mod plan;
mod private;
mod source;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use advent_cli::private::{Globals, date_of_folder};
use advent_store::Date;
use anyhow::{Context, Result, ensure};
use clap::Args;

use self::plan::Plan;
use crate::day_crate::Home;
use crate::workspace::{Workspace, day_folders, is_shipped};

#[derive(Args)]
pub struct Import {
    /// A cargo-aoc project; or a checkout of Advent, or a year's or a day's folder in one
    path: PathBuf,
}

impl Import {
    pub fn execute(&self, workspace: &mut Workspace, globals: &Globals) -> Result<ExitCode> {
        let shown = self.path.display();
        let path = self.path.canonicalize().with_context(|| format!("cannot read {shown}"))?;
        let inputs = globals.locate_inputs()?;
        let mut plan = Plan::new(&workspace.root, &inputs)?;
        if let Some(project) = cargo_aoc::Project::read(&path)? {
            project.plan(&mut plan, &inputs)?;
            inputs.prepare()?;
        } else {
            let days = day_crates(&path)?;
            ensure!(
                !days.is_empty(),
                "{shown} has no `aoc_lib!` in src/lib.rs, and no day that `new` made"
            );
            for (date, folder) in days {
                plan.copy_day(date, &folder)?;
            }
        }
        plan.carry_out(workspace)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Where the modules go that the days of a cargo-aoc project share, from the checkout's root.
pub fn shared_folder(year: u16) -> String {
    format!("{}/{year}/shared", Home::Mine.folder())
}

/// The day that `path` is, or the player's days in it.
fn day_crates(path: &Path) -> Result<Vec<(Date, PathBuf)>> {
    if let Some(date) = date_of_folder(path).filter(|_| path.join("Cargo.toml").is_file()) {
        return Ok(vec![(date, path.into())]);
    }
    let is_year = date_of_folder(&path.join("day01")).is_some();
    let homes = match path.parent() {
        Some(home) if is_year => vec![home.into()],
        _ => vec![path.join(Home::Mine.folder()), path.join(Home::Crates.folder()), path.into()],
    };
    let mut days = Vec::new();
    for home in homes {
        days.extend(day_folders(&home)?);
    }
    days.retain(|(date, folder)| folder.starts_with(path) && !is_shipped(folder, *date));
    Ok(days)
}
