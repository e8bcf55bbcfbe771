//! Building `advent` with the days that a command needs, and handing the command to it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use advent_cli::private::{Globals, Needs, note, plain};
use advent_store::Date;
use anyhow::{Context, Result};
use serde_json::Value;

use crate::day_crate::{DayCrate, Home};
use crate::manifest::{Manifest, with_path_dependencies};
use crate::mine;
use crate::workspace::Workspace;

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A quick answer. A day that is built alone is built incrementally, as it is being edited.
    Running,
    /// A backtrace with line numbers. Only the days are built again for it.
    Debugging,
    Timing,
    Profiling,
}

/// A built `advent`.
pub struct Advent {
    pub program: PathBuf,
    purpose: Purpose,
    /// The days that were asked for and do not compile. They are left out.
    broken: Vec<Date>,
    /// Every day that the player wrote, built or not.
    own: Vec<DayCrate>,
}

impl Advent {
    /// Builds the days that `needs` asks for, and no others.
    pub fn build(
        workspace: &Workspace,
        needs: &Needs,
        globals: &Globals,
        purpose: Purpose,
    ) -> Result<Self> {
        let wanted = wanted(workspace, needs, globals);
        // The shipped day supplies samples, pictures and a solver to compare with.
        let beside = |day: &DayCrate| wanted.contains(&Home::Mine.day(day.date));
        let mut days = workspace.days.clone();
        days.retain(|day| wanted.contains(day) || beside(day));
        let home = wanted.iter().map(|day| day.home).max().unwrap_or(Home::Crates);
        let build = Build { workspace, home, purpose, wanted: &wanted };

        let mut artifacts = build.run(&days)?;
        let mut broken = Vec::new();
        if executable(&artifacts).is_none() {
            (days, broken) = days.iter().partition(|day| is_built(**day, &artifacts));
            if !broken.is_empty() {
                artifacts = build.run(&days)?;
            }
        }
        let own = workspace.days.iter().filter(|&&day| workspace.is_own(day));
        Ok(Self {
            program: executable(&artifacts).context("the build failed")?,
            purpose,
            broken: broken.iter().filter(|day| wanted.contains(day)).map(|day| day.date).collect(),
            own: own.copied().collect(),
        })
    }

    /// Whether every day that was asked for compiled.
    pub fn is_complete(&self) -> bool {
        self.broken.is_empty()
    }

    pub fn command(&self, arguments: impl IntoIterator<Item = OsString>) -> Command {
        let mut command = Command::new(&self.program);
        command.args(self.broken.iter().map(|date| format!("--broken={date}")));
        command.args(self.own.iter().map(|DayCrate { date, home }| match home {
            Home::Crates => format!("--own={date}"),
            Home::Mine => format!("--in-mine={date}"),
        }));
        if self.purpose == Purpose::Debugging && std::env::var_os("RUST_BACKTRACE").is_none() {
            command.env("RUST_BACKTRACE", "1");
        }
        command.args(arguments);
        command
    }

    /// Runs a command, and gives its exit status.
    pub fn run(&self, arguments: impl IntoIterator<Item = OsString>) -> Result<ExitCode> {
        let status = self.command(arguments).status().context("cannot start `advent`")?;
        Ok(ExitCode::from(
            status.code().with_context(|| format!("`advent` stopped ({status})"))? as u8
        ))
    }
}

/// The crates whose solvers the command runs.
fn wanted(workspace: &Workspace, needs: &Needs, globals: &Globals) -> Vec<DayCrate> {
    let (mut days, selection, home) = match *needs {
        Needs::NoDay => return Vec::new(),
        Needs::Days(selection) => (workspace.in_use(globals), selection, None),
        Needs::Mine(selection) => (workspace.in_use(globals), selection, Some(Home::Mine)),
        Needs::Shipped(selection) => (workspace.days.clone(), selection, Some(Home::Crates)),
    };
    days.retain(|day| selection.covers(day.date) && home.is_none_or(|home| home == day.home));
    days
}

struct Build<'a> {
    workspace: &'a Workspace,
    /// Whose cargo workspace builds the program.
    home: Home,
    purpose: Purpose,
    wanted: &'a [DayCrate],
}

impl Build<'_> {
    /// Cargo's message for each crate that built. Its progress and errors go straight to the user.
    fn run(&self, days: &[DayCrate]) -> Result<Vec<Value>> {
        let program = if self.home == Home::Mine { mine::RUNNER } else { "advent" };
        let feature = |day: &DayCrate| {
            if day.home == self.home { day.package() } else { format!("advent/{}", day.package()) }
        };
        let features: Vec<_> = days.iter().map(feature).collect();
        let profile = if self.purpose == Purpose::Profiling { "profiling" } else { "release" };
        // A test names the profile that `cargo test` has built the dependencies in already.
        let profile = &std::env::var("ADVENT_TEST_PROFILE").unwrap_or_else(|_| profile.into());
        let mut cargo = self.workspace.cargo(self.home);
        for setting in self.settings() {
            cargo.arg(format!("--config=profile.{profile}.package.{setting}"));
        }
        let output = cargo
            .args(["build", "--package", program, "--profile", profile, "--keep-going"])
            .args(["--no-default-features", "--features", &features.join(",")])
            .arg("--message-format=json-render-diagnostics")
            .stderr(Stdio::inherit())
            .output()
            .context("cannot start cargo")?;
        Ok(artifacts(&String::from_utf8_lossy(&output.stdout)))
    }

    /// What the purpose changes in the profile, as `PACKAGE.KEY=VALUE`.
    fn settings(&self) -> Vec<String> {
        let settings: &[_] = match (self.purpose, self.wanted) {
            (Purpose::Running, [_]) => &["incremental=true", "codegen-units=256"],
            (Purpose::Debugging, _) => {
                &["incremental=true", "opt-level=0", "debug=true", "debug-assertions=true"]
            }
            _ => return Vec::new(),
        };
        let packages = self.wanted.iter().flat_map(|&day| self.with_own_libraries(day));
        packages.flat_map(|name| settings.iter().map(move |it| format!("{name}.{it}"))).collect()
    }

    /// The day's package, and those in `mine/` that it depends on.
    fn with_own_libraries(&self, day: DayCrate) -> Vec<String> {
        let mine = self.workspace.cargo_root(Home::Mine).canonicalize();
        let (Home::Mine, Ok(mine)) = (day.home, mine) else { return vec![day.package()] };
        let folders = with_path_dependencies(&self.workspace.root.join(day.folder()));
        let own = folders.iter().filter(|folder| folder.starts_with(&mine));
        own.filter_map(|folder| Some(Manifest::read(folder).ok()?.name()?.into())).collect()
    }
}

fn is_built(day: DayCrate, artifacts: &[Value]) -> bool {
    let name = format!("#{}@", day.package());
    let is_library = |artifact: &&Value| artifact["target"]["kind"][0] != "custom-build";
    let mut packages = artifacts.iter().filter(is_library).map(|it| it["package_id"].as_str());
    packages.any(|id| id.is_some_and(|id| id.contains(&name)))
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
