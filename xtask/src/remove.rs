//! `remove`: takes out a day or a year.

use std::fs;
use std::process::{Command, ExitCode};

use advent_cli::private::{Globals, Selection, print};
use advent_store::file;
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use crate::day_crate::{DayCrate, Home};
use crate::install::remove_year_if_empty;
use crate::workspace::Workspace;

const PLACEHOLDER: &str =
    "Cargo refuses a workspace in which `crates/2*/day*` matches nothing. This file matches it.\n";

#[derive(Args)]
pub struct Remove {
    /// The year
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    year: u16,
    /// The day [default: the whole year]
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
}

impl Remove {
    pub fn execute(&self, workspace: &mut Workspace, globals: &Globals) -> Result<ExitCode> {
        let selection = Selection { year: Some(self.year), day: self.day };
        let what = selection.date().map_or(self.year.to_string(), |date| date.to_string());
        let mut going = workspace.in_use(globals);
        going.retain(|day| selection.covers(day.date));
        // Whoever has own days in a year does not mean the shipped ones around them.
        let home = going.iter().map(|day| day.home).max();
        let home = home.with_context(|| format!("there is no crate for {what}"))?;
        going.retain(|day| day.home == home);
        let what = if home == Home::Mine { format!("your {what}") } else { what };
        ensure_committed(workspace, &going).with_context(|| format!("{what} is not removed"))?;

        // In this order the workspace loads after every step, should the next never come.
        let mut kept = workspace.days.clone();
        kept.retain(|day| !going.contains(day));
        if home == Home::Crates && kept.iter().all(|day| day.home != home) {
            let placeholder = format!("crates/{}/days.txt", self.year);
            file::replace(&workspace.root.join(placeholder), PLACEHOLDER)?;
        }
        let staging = workspace.staging_folder(home)?;
        workspace.register(kept)?;
        for day in &going {
            let folder = workspace.root.join(day.folder());
            fs::rename(&folder, staging.path().join(day.package()))
                .with_context(|| format!("cannot remove {day}"))?;
            remove_year_if_empty(&folder);
        }
        workspace.update_lock_file(home);
        print(format_args!(
            "Removed {what}. Its inputs and answers are kept, and git has its source."
        ))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Refuses days with anything that git could not bring back. Ignored files count, but for builds.
fn ensure_committed(workspace: &Workspace, days: &[DayCrate]) -> Result<()> {
    let output = Command::new("git")
        .current_dir(&workspace.root)
        .args(["status", "--porcelain", "--untracked-files=all", "--ignored", "--"])
        .args(days.iter().map(|day| day.folder()))
        .args(days.iter().map(|day| format!(":(exclude){day}/target")))
        .output()
        .context("cannot start git, which tells whether the source is committed")?;
    let (changes, complaint) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    ensure!(
        output.status.success(),
        "git cannot tell whether it is committed: {}",
        complaint.trim()
    );
    ensure!(
        changes.is_empty(),
        "it has uncommitted changes; commit them first:\n{}",
        changes.trim_end()
    );
    Ok(())
}
