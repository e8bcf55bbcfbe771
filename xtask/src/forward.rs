//! Building `advent` with the days that a command needs, and handing the command to it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use advent_cli::private::{Needs, note, plain};
use advent_site::Date;
use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{Workspace, package};

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A quick answer. A day that is built alone is built incrementally, as it is being edited.
    Running,
    Timing,
    Profiling,
}

/// A built `advent`.
pub struct Advent {
    pub program: PathBuf,
    /// The days that were asked for and do not compile. They are left out.
    broken: Vec<Date>,
}

impl Advent {
    /// Builds the days that `needs` asks for, and no others.
    pub fn build(workspace: &Workspace, needs: &Needs, purpose: Purpose) -> Result<Self> {
        let is_needed =
            |&date: &Date| matches!(needs, Needs::Days(selection) if selection.covers(date));
        let days: Vec<_> = workspace.days.iter().copied().filter(is_needed).collect();
        let artifacts = cargo_build(workspace, &days, purpose)?;
        if let Some(program) = executable(&artifacts) {
            return Ok(Self { program, broken: Vec::new() });
        }
        let (sound, broken): (Vec<_>, Vec<_>) = days.into_iter().partition(|&date| {
            let library = package(date).replace('-', "_");
            artifacts.iter().any(|artifact| artifact["target"]["name"] == *library)
        });
        let retried =
            if broken.is_empty() { Vec::new() } else { cargo_build(workspace, &sound, purpose)? };
        Ok(Self { program: executable(&retried).context("the build failed")?, broken })
    }

    /// Whether every day that was asked for compiled.
    pub fn is_complete(&self) -> bool {
        self.broken.is_empty()
    }

    /// Runs a command, and gives its exit status.
    pub fn run(&self, arguments: impl IntoIterator<Item = OsString>) -> Result<ExitCode> {
        let broken = self.broken.iter().map(|date| format!("--broken={date}"));
        let status = Command::new(&self.program).args(broken).args(arguments).status();
        let status = status.context("cannot start `advent`")?;
        Ok(ExitCode::from(
            status.code().with_context(|| format!("`advent` stopped ({status})"))? as u8
        ))
    }
}

/// Cargo's message for each crate that built. Its progress and errors go straight to the user.
fn cargo_build(workspace: &Workspace, days: &[Date], purpose: Purpose) -> Result<Vec<Value>> {
    let features: Vec<_> = days.iter().copied().map(package).collect();
    let profile = if purpose == Purpose::Profiling { "profiling" } else { "release" };
    // A test names the profile that `cargo test` has built the dependencies in already.
    let profile = &std::env::var("ADVENT_TEST_PROFILE").unwrap_or_else(|_| profile.into());
    let mut cargo = workspace.cargo();
    if let (Purpose::Running, [day]) = (purpose, &features[..]) {
        for setting in ["incremental=true", "codegen-units=256"] {
            cargo.arg(format!("--config=profile.release.package.{day}.{setting}"));
        }
    }
    let output = cargo
        .args(["build", "--package", "advent", "--profile", profile, "--keep-going"])
        .args(["--no-default-features", "--features", &features.join(",")])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    Ok(artifacts(&String::from_utf8_lossy(&output.stdout)))
}

/// What a macro prints comes between cargo's messages, on their lines too, and is passed on.
fn artifacts(output: &str) -> Vec<Value> {
    let message = |line: &str| {
        let (printed, json) = line.split_at(line.find(r#"{"reason":"#).unwrap_or(line.len()));
        if !printed.is_empty() {
            note(plain(printed));
        }
        serde_json::from_str::<Value>(json).ok()
    };
    let messages = output.lines().filter_map(message);
    messages.filter(|message| message["reason"] == "compiler-artifact").collect()
}

fn executable(artifacts: &[Value]) -> Option<PathBuf> {
    artifacts.iter().find_map(|artifact| Some(artifact["executable"].as_str()?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_macro_prints_hides_no_artifact() {
        let built = r#"{"reason":"compiler-artifact","executable":"advent"}"#;
        for noise in ["hello\n", "{\n", "7\n", "no newline"] {
            assert_eq!(executable(&artifacts(&format!("{noise}{built}\n"))), Some("advent".into()));
        }
    }
}
