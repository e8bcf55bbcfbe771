//! A day's parameters, from the `.params` file beside an input and from `--set`.

use std::fmt;
use std::path::Path;

use advent_puzzle::private::Settings;
use advent_store::text;
use anyhow::{Context as _, Result};
use clap::Args;

use crate::running::chosen_day::ChosenDay;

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
    pub(crate) fn check(&self, day: &ChosenDay) -> Result<()> {
        self.settings(day, None).map(drop)
    }

    /// The settings for a run of `day` on `input`, if that is a file.
    pub(crate) fn settings(&self, day: &ChosenDay, input: Option<&Path>) -> Result<Settings> {
        let mut settings = Settings::default();
        if let Some(path) = input.map(|input| input.with_extension("params"))
            && path.symlink_metadata().is_ok()
        {
            let text = text::read_file(&path)?;
            for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty())
            {
                let place = || format!("{}, line {line}", path.display());
                let (name, value) = assignment(text).with_context(place)?;
                if day.is_mine && !day.has_param(&name) {
                    return Err(Undeclared { name, is_script: day.script.is_some() })
                        .with_context(place);
                }
                settings.set(day, &name, &value).with_context(place)?;
            }
        }
        for (name, value) in &self.assignments {
            settings.set(day, name, value).context("--set")?;
        }
        Ok(settings)
    }
}

/// An input needs this parameter, which the player's day does not have. That is no fault of the
/// input, and says nothing about the day's answers, so a command on many inputs goes on.
#[derive(Debug)]
pub struct Undeclared {
    name: String,
    is_script: bool,
}

impl std::error::Error for Undeclared {}

impl fmt::Display for Undeclared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{:.40}", self.name);
        if self.is_script {
            return write!(f, "it needs the parameter `{name}`, which a command cannot be told");
        }
        let constant = name.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "_");
        write!(
            f,
            "your day has no parameter `{name}`. To use this input, declare \
             `const {constant}: Param<usize> = Param::new({name:?}, REAL_VALUE, 0..=MOST);`, \
             read it with `{constant}.get()`, and add `params: &[&{constant}]` to `day!`"
        )
    }
}

/// The warning for an input that is left out because of an [`Undeclared`] parameter.
pub fn reason_to_skip<T>(input: &Result<T>) -> Option<String> {
    let failure = input.as_ref().err().filter(|failure| failure.is::<Undeclared>())?;
    Some(format!("skipped: {failure:#}"))
}

/// The changed parameters in a few words, such as `steps=4, width=7`. It is empty if there are none.
pub fn describe(settings: &Settings) -> String {
    let changes: Vec<_> =
        settings.changes().map(|(name, value)| format!("{name}={value}")).collect();
    changes.join(", ")
}

/// For a stored example that has failed: an example often uses other numbers than a real input.
pub fn reminder(day: &ChosenDay, example: &Path) -> Option<String> {
    let all = day.all_params().iter().map(|it| format!("{} ({})", it.name(), it.describe()));
    let all = all.collect::<Vec<_>>().join(", ");
    let file = example.with_extension("params");
    (!all.is_empty()).then(|| {
        format!(
            "if this example uses other numbers than a real input, put lines of `name = value` in \
             {}. The day has {all}",
            file.display()
        )
    })
}

/// The changed parameters as the text of a `.params` file.
pub fn as_file(settings: &Settings) -> String {
    settings.changes().flat_map(|(name, value)| [name, " = ", value, "\n"]).collect()
}

fn assignment(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}
