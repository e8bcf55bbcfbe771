//! The stored inputs that both solvers are given.

use std::path::Path;

use advent_puzzle::private::Settings;
use advent_run::compare::{Case, Origin};
use advent_run::plan::Plan;
use advent_store::{Date, Inputs};
use anyhow::{Result, ensure};

use super::counterexample;
use crate::args::params::Overrides;
use crate::running::chosen_day::ChosenDay;
use crate::running::input::{Input, Source};
use crate::screen::terminal::warn;

/// The player's input, and then the further ones. Each of the `compiled` days must take an input's
/// parameters, and a script can be told none.
pub fn stored(
    inputs: &Inputs,
    date: Date,
    compiled: &[&ChosenDay],
    has_script: bool,
    overrides: &Overrides,
) -> Result<Vec<Case>> {
    let settings = |file: Option<&Path>| -> Result<Settings> {
        let each = compiled.iter().map(|day| overrides.settings(day, file));
        Ok(each.collect::<Result<Vec<_>>>()?.into_iter().next().unwrap_or_default())
    };
    let common = settings(None)?;
    let load = |path: &Path, origin: Origin| {
        let settings = settings(Some(path))?;
        let is_unchanged = if compiled.is_empty() {
            !path.with_extension("params").exists()
        } else {
            settings == common
        };
        ensure!(
            is_unchanged || !has_script,
            "{} needs parameters, which a command cannot be told",
            path.display()
        );
        let fits = Plan::default().for_example(&inputs.answers_for(date, path)?.0).part;
        // Spaces at the ends of lines stay, as the player's solver may count on them.
        let text = Input::read(Source::File(path.into()), false)?.text().into();
        let only = fits.filter(|_| origin != Origin::Own);
        Ok(Case { name: path.display().to_string(), text, settings, origin, only })
    };
    let mut cases =
        Vec::from_iter(inputs.input(date).map(|path| load(&path, Origin::Own)).transpose()?);
    for path in inputs.further_inputs(date)? {
        let is_saved = counterexample::is_one(&path);
        match load(&path, if is_saved { Origin::Saved } else { Origin::Example }) {
            Ok(case) => cases.push(case),
            Err(failure) => warn(format_args!("skipped: {failure:#}")),
        }
    }
    Ok(cases)
}
