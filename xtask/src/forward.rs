//! Building `advent` with the days that a command needs, and handing the command to it.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

use advent_cli::private::{Globals, Needs};
use advent_store::Date;
use anyhow::{Context, Result};

use crate::build::Build;
use crate::builder::{Builder, Program};
use crate::day_crate::{DayCrate, Home};
use crate::workspace::Workspace;

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A quick answer. A day that is built alone is built incrementally, as it is being edited.
    Running,
    /// A backtrace with line numbers. Only the days are built again for it.
    Debugging,
    /// The plain release build.
    Timing,
    Profiling,
}

/// A built `advent`. No later build changes it.
pub struct Advent {
    program: Program,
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
        // Nobody is editing a day that is only consulted, and so it has one form for every command.
        let is_consulted = matches!(needs, Needs::Shipped(_)) && purpose == Purpose::Running;
        let purpose = if is_consulted { Purpose::Timing } else { purpose };
        let builder =
            Builder::take_turn(&workspace.root).context("cannot write in the build folder")?;
        let build = Build { workspace, builder: &builder, purpose, wanted: &wanted };

        let mut artifacts = build.run(&days)?;
        let mut broken = Vec::new();
        if artifacts.executable().is_none() {
            (days, broken) = days.iter().partition(|day| artifacts.has(**day));
            if !broken.is_empty() {
                artifacts = build.run(&days)?;
            }
        }
        let executable = artifacts.executable().context("the build failed")?;
        let own = workspace.days.iter().filter(|&&day| workspace.is_own(day));
        Ok(Self {
            program: builder
                .keep(&executable)
                .with_context(|| format!("cannot copy {}", executable.display()))?,
            purpose,
            broken: broken.iter().filter(|day| wanted.contains(day)).map(|day| day.date).collect(),
            own: own.copied().collect(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.program.path
    }

    /// Whether every day that was asked for compiled.
    pub fn is_complete(&self) -> bool {
        self.broken.is_empty()
    }

    pub fn command(&self, arguments: impl IntoIterator<Item = OsString>) -> Command {
        let mut command = Command::new(self.path());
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
