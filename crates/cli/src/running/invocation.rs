//! The command line of a child `advent`. Every one is built here.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use advent_store::{Account, Date};

use crate::args::Globals;
use crate::args::params::Overrides;
use crate::script::ScriptOptions;

/// A command on one day.
#[derive(Clone)]
pub struct Invocation(Vec<OsString>);

impl Invocation {
    /// The child has this process's folder and environment, so `globals` mean the same to it.
    pub fn new(command: &str, date: Date, globals: &Globals) -> Self {
        let words = [command.into(), date.year.to_string(), date.day.to_string()];
        Self(words.map(OsString::from).into())
            .option("inputs", globals.inputs.as_ref())
            .flag("shipped", globals.shipped)
            .option("account", globals.account.as_ref().and_then(Account::name))
    }

    /// `run`, with the solver that this process was given.
    pub fn run(date: Date, globals: &Globals) -> Self {
        let ScriptOptions { with, reads } = &globals.script;
        Self::new("run", date, globals).option("with", with).option("reads", reads)
    }

    /// Adds `--name`, if it is wanted.
    pub fn flag(mut self, name: &str, is_wanted: bool) -> Self {
        self.0.extend(is_wanted.then(|| format!("--{name}").into()));
        self
    }

    /// Adds `--name=value` for each value. As one word, a value is never taken for an option.
    pub fn option(mut self, name: &str, values: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        for value in values {
            let mut word = OsString::from(format!("--{name}="));
            word.push(value);
            self.0.push(word);
        }
        self
    }

    /// Adds the `--set` options.
    pub fn overrides(self, overrides: &Overrides) -> Self {
        self.option("set", overrides.assignments())
    }

    /// The words after the program's name.
    pub fn into_arguments(self) -> Vec<OsString> {
        self.0
    }

    /// The command, for the `advent` at `program`.
    pub fn command(self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(self.0);
        command
    }
}
