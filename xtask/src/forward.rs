//! Building `advent` with the days that a command needs, and handing the command to it.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use advent_cli::private::Needs;
use advent_site::Date;
use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{Workspace, package};

/// Builds what `needs` asks for and runs `advent` with `arguments`.
pub fn forward(
    workspace: &Workspace,
    needs: &Needs,
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Result<ExitCode> {
    let days: Vec<_> = match needs {
        Needs::NoDay => Vec::new(),
        Needs::Days(selection) => {
            workspace.days.iter().copied().filter(|&date| selection.covers(date)).collect()
        }
    };
    let program = build(workspace, &days)?.context("the build failed")?;
    let status = Command::new(program).args(arguments).status().context("cannot start `advent`")?;
    Ok(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

fn build(workspace: &Workspace, days: &[Date]) -> Result<Option<PathBuf>> {
    let features: Vec<_> = days.iter().copied().map(package).collect();
    let output = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .current_dir(&workspace.root)
        .args([
            "build",
            "--release",
            "--package",
            "advent",
            "--no-default-features",
            "--keep-going",
        ])
        .args(["--message-format=json-render-diagnostics", "--features", &features.join(",")])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    Ok(messages.flatten().find_map(|message| Some(message["executable"].as_str()?.into())))
}
