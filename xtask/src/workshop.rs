//! The checkout's crates, as the days that `play` and `watch` work on.

use std::path::PathBuf;
use std::process::Command;

use advent_cli::private::{Globals, Invocation, Needs, Program, Scripts, Selection, Workshop};
use advent_store::Date;
use anyhow::{Result, ensure};

use crate::day_crate::{DayCrate, Home};
use crate::forward::{Advent, Purpose};
use crate::import::shared_folder;
use crate::manifest::with_path_dependencies;
use crate::new::scaffold;
use crate::workspace::Workspace;

/// The player's scripts if an `advent.toml` or `--with` names any, else the checkout's crates.
pub fn choose(workspace: Workspace, globals: &Globals) -> Result<Box<dyn Workshop>> {
    Ok(match Scripts::find(globals)? {
        Some(scripts) => Box::new(scripts),
        None => Box::new(Crates { workspace, globals: globals.clone() }),
    })
}

/// Builds `advent` with the day as it is saved now.
pub fn build(date: Date, globals: &Globals, purpose: Purpose) -> Result<Box<dyn Program>> {
    let needs = if Scripts::find(globals)?.is_some() { Needs::Shipped } else { Needs::Days };
    // Another command may have made or removed a day since this one began.
    Ok(Box::new(Advent::build(&Workspace::open()?, &needs(date.into()), globals, purpose)?))
}

struct Crates {
    workspace: Workspace,
    globals: Globals,
}

impl Crates {
    fn in_use(&self, date: Date) -> DayCrate {
        let mut days = self.workspace.in_use(&self.globals).into_iter();
        days.find(|day| day.date == date).unwrap_or(Home::Mine.day(date))
    }
}

impl Workshop for Crates {
    fn own_dates(&self) -> Vec<Date> {
        self.workspace.dates().into_iter().filter(|&date| self.has(date)).collect()
    }

    fn nearest(&self, selection: Selection) -> Result<Date> {
        Ok(self.workspace.nearest_day(selection, &self.globals)?.date)
    }

    fn has(&self, date: Date) -> bool {
        self.workspace.own_day(date).is_some()
    }

    fn make(&mut self, date: Date) -> Result<()> {
        scaffold(&mut self.workspace, &self.globals.locate_inputs()?, Home::Mine.day(date))
    }

    fn name(&self, date: Date) -> Result<String> {
        let day = self.in_use(date);
        ensure!(self.workspace.root.join(day.folder()).is_dir(), "{day} is gone");
        Ok(day.to_string())
    }

    fn sources(&self, date: Date) -> Vec<PathBuf> {
        let (day, root) = (self.in_use(date), &self.workspace.root);
        let mut sources = vec![
            self.workspace.cargo_root(day.home).join("Cargo.toml"),
            root.join(shared_folder(date.year)),
        ];
        sources.extend(with_path_dependencies(&root.join(day.folder())));
        sources
    }
}

impl Program for Advent {
    fn command(&self, invocation: Invocation) -> Command {
        self.command(invocation.into_arguments())
    }

    fn is_complete(&self) -> bool {
        self.is_complete()
    }
}
