//! A day's parameters, from the `.params` file beside an input and from `--set`.

use std::path::Path;

use advent_puzzle::Day;
use advent_puzzle::private::Settings;
use advent_site::text;
use anyhow::{Context as _, Result};
use clap::Args;

/// The `--set` options of a command.
#[derive(Args, Clone, Default)]
pub struct Overrides {
    /// Change a parameter of the day, as an example may need. It wins over the input's .params file
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = assignment)]
    assignments: Vec<(String, String)>,
}

impl Overrides {
    /// Each `NAME=VALUE`.
    pub(crate) fn assignments(&self) -> impl Iterator<Item = String> {
        self.assignments.iter().map(|(name, value)| format!("{name}={value}"))
    }

    /// Refuses a name or a value that `day` does not take.
    pub(crate) fn check(&self, day: &Day) -> Result<()> {
        self.settings(day, None).map(drop)
    }

    /// The settings for a run of `day` on `input`, if that is a file.
    pub(crate) fn settings(&self, day: &Day, input: Option<&Path>) -> Result<Settings> {
        let mut settings = Settings::default();
        if let Some(path) = input.map(|input| input.with_extension("params"))
            && path.symlink_metadata().is_ok()
        {
            let text = text::read_file(&path)?;
            for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty())
            {
                let place = || format!("{}, line {line}", path.display());
                let (name, value) = assignment(text).with_context(place)?;
                settings.set(day, &name, &value).with_context(place)?;
            }
        }
        for (name, value) in &self.assignments {
            settings.set(day, name, value).context("--set")?;
        }
        Ok(settings)
    }
}

/// The changed parameters in a few words, such as `steps=4, width=7`. It is empty if there are none.
pub fn describe(settings: &Settings) -> String {
    let changes: Vec<_> =
        settings.changes().map(|(name, value)| format!("{name}={value}")).collect();
    changes.join(", ")
}

fn assignment(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}
