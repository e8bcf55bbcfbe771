//! One `cargo build` of `advent` with a choice of days.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use advent_cli::private::{note, plain};
use anyhow::{Context, Result};
use serde_json::Value;

use crate::builder::Builder;
use crate::day_crate::{DayCrate, Home};
use crate::forward::Purpose;
use crate::manifest::{Manifest, with_path_dependencies};
use crate::runner;
use crate::workspace::Workspace;

pub struct Build<'a> {
    pub workspace: &'a Workspace,
    pub builder: &'a Builder,
    pub purpose: Purpose,
    /// The days that the command runs. Others may be built beside them.
    pub wanted: &'a [DayCrate],
}

/// Cargo's message for each crate that built.
pub struct Artifacts(Vec<Value>);

impl Build<'_> {
    /// Cargo's progress and errors go straight to the user.
    pub fn run(&self, days: &[DayCrate]) -> Result<Artifacts> {
        let output = self.command(days)?.stderr(Stdio::inherit()).output();
        Ok(Artifacts::read(&String::from_utf8_lossy(&output.context("cannot start cargo")?.stdout)))
    }

    fn command(&self, days: &[DayCrate]) -> Result<Command> {
        let feature = |day: &DayCrate| match day.home {
            Home::Crates => format!("advent/{}", day.package()),
            Home::Mine => day.package(),
        };
        let features: Vec<_> = days.iter().map(feature).collect();
        let profile = if self.purpose == Purpose::Profiling { "profiling" } else { "release" };
        // A test names the profile that `cargo test` has built the dependencies in already.
        let profile = &std::env::var("ADVENT_TEST_PROFILE").unwrap_or_else(|_| profile.into());
        // As arguments, the settings of all days would pass Windows' limit of 32,767 characters.
        let settings = self.builder.scratch.join("settings.toml");
        fs::write(&settings, self.settings(profile))?;
        let mut cargo = self.cargo_build()?;
        cargo
            .args(["--profile", profile, "--keep-going"])
            .args(["--no-default-features", "--features", &features.join(",")])
            .args(["--message-format=json-render-diagnostics", "--config"])
            .arg(settings);
        Ok(cargo)
    }

    /// A command that wants no day from `mine/` works whatever state that is in.
    fn cargo_build(&self) -> Result<Command> {
        let Self { workspace, builder, .. } = self;
        if self.wanted.iter().any(|day| day.home == Home::Mine) {
            let mut cargo = builder.cargo_build(&workspace.cargo_root(Home::Mine))?;
            cargo.args(["--package", runner::WITH_OWN_DAYS.package]);
            return Ok(cargo);
        }
        let root = workspace.root.to_str().context("the checkout's path is not Unicode")?;
        let names = &runner::SHIPPED;
        let manifest = runner::manifest(&Manifest::read(&workspace.root)?, root, names, &[])?;
        runner::write_source(&builder.scratch.join(names.package), &[])?;
        Ok(builder.cargo_build_outside(names.package, &manifest)?)
    }

    /// What the purpose changes in the profile, as a config file.
    fn settings(&self, profile: &str) -> String {
        let settings = match (self.purpose, self.wanted) {
            (Purpose::Running, [_]) => "incremental = true\ncodegen-units = 256",
            (Purpose::Debugging, _) => {
                "incremental = true\nopt-level = 0\ndebug = true\ndebug-assertions = true"
            }
            _ => return String::new(),
        };
        let packages = self.wanted.iter().flat_map(|&day| self.with_own_libraries(day));
        let table = |name| format!("[profile.{profile}.package.{name:?}]\n{settings}\n");
        // Days may share a library, and TOML allows a table once.
        packages.collect::<BTreeSet<_>>().into_iter().map(table).collect()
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

impl Artifacts {
    /// What a macro prints comes between cargo's messages, on their lines too, and is passed on.
    fn read(output: &str) -> Self {
        let message = |line: &str| {
            let (printed, json) = line.split_at(line.find(r#"{"reason":"#).unwrap_or(line.len()));
            if !printed.is_empty() {
                note(plain(printed));
            }
            serde_json::from_str::<Value>(json).ok()
        };
        let messages = output.lines().filter_map(message);
        Self(messages.filter(|message| message["reason"] == "compiler-artifact").collect())
    }

    pub fn has(&self, day: DayCrate) -> bool {
        let name = format!("#{}@", day.package());
        let is_library = |artifact: &&Value| artifact["target"]["kind"][0] != "custom-build";
        let mut packages = self.0.iter().filter(is_library).map(|it| it["package_id"].as_str());
        packages.any(|id| id.is_some_and(|id| id.contains(&name)))
    }

    pub fn executable(&self) -> Option<PathBuf> {
        self.0.iter().find_map(|artifact| Some(artifact["executable"].as_str()?.into()))
    }
}

#[cfg(test)]
mod tests {
    use advent_store::calendar;

    use super::*;

    #[test]
    fn what_a_macro_prints_hides_no_artifact() {
        let built = r#"{"reason":"compiler-artifact","executable":"advent"}"#;
        for noise in ["hello\n", "{\n", "7\n", "no newline"] {
            let artifacts = Artifacts::read(&format!("{noise}{built}\n"));
            assert_eq!(artifacts.executable(), Some("advent".into()));
        }
    }

    #[test]
    fn the_command_for_twenty_years_in_both_homes_fits_on_windows() {
        let folder = tempfile::tempdir().unwrap();
        let dates = (2015..2035).flat_map(calendar::days_of);
        let days: Vec<_> =
            dates.flat_map(|it| [Home::Crates.day(it), Home::Mine.day(it)]).collect();
        let workspace = &Workspace { root: folder.path().into(), days: days.clone() };
        let builder = &Builder::take_turn(folder.path()).unwrap();
        let build = Build { workspace, builder, purpose: Purpose::Debugging, wanted: &days };
        let command = build.command(&days).unwrap();
        assert!(command.get_args().map(|it| it.len() + 3).sum::<usize>() < 32_767);
        let settings = fs::read_to_string(command.get_args().last().unwrap()).unwrap();
        assert_eq!(settings.matches("debug = true").count(), days.len());
    }
}
