//! `remove`: takes out a day or a year, for someone who wants to solve it alone.

use std::fs;
use std::process::{Command, ExitCode};

use advent_cli::private::{Selection, print};
use advent_site::{Date, store};
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use crate::workspace::{Workspace, folder};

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
    pub fn execute(&self, workspace: &mut Workspace) -> Result<ExitCode> {
        let selection = Selection { year: Some(self.year), day: self.day };
        let (going, kept): (Vec<_>, Vec<_>) =
            workspace.days.iter().partition(|&&date| selection.covers(date));
        let what = selection.date().map_or(self.year.to_string(), |date| date.to_string());
        ensure!(!going.is_empty(), "there is no crate for {what}");
        ensure_committed(workspace, &going).with_context(|| format!("{what} is not removed"))?;

        // In this order the workspace loads after every step, should the next never come.
        let year = workspace.root.join(format!("crates/{}", self.year));
        if kept.is_empty() {
            store::replace(&year.join("days.txt"), PLACEHOLDER)?;
        }
        let staging = workspace.staging_folder()?;
        workspace.register(kept)?;
        for &date in &going {
            fs::rename(
                workspace.root.join(folder(date)),
                staging.path().join(date.day.to_string()),
            )
            .with_context(|| format!("cannot remove {}", folder(date)))?;
        }
        // This fails, as it should, if anything is left in the year.
        let _ = fs::remove_dir(year);
        workspace.update_lock_file();
        print(format_args!(
            "Removed {what}. Its inputs and answers are kept, and git has its source."
        ))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Refuses days with anything that git could not bring back. Ignored files count, but for builds.
fn ensure_committed(workspace: &Workspace, days: &[Date]) -> Result<()> {
    let output = Command::new("git")
        .current_dir(&workspace.root)
        .args(["status", "--porcelain", "--untracked-files=all", "--ignored", "--"])
        .args(days.iter().copied().map(folder))
        .args(days.iter().map(|&date| format!(":(exclude){}/target", folder(date))))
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
