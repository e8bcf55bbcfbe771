//! The inputs that both solvers are given.

use advent_puzzle::Part;
use advent_puzzle::private::Settings;
use advent_store::Inputs;
use anyhow::{Result, bail};

use crate::args::params::{self, Overrides};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{DEFAULT_SEED, Input, Source};
use crate::running::timed_run::{Plan, guarded};
use crate::screen::terminal::warn;

pub struct Case {
    /// The file, or how to make the sample.
    pub name: String,
    pub text: String,
    pub settings: Settings,
    /// Whether this is the player's own input, whose answers are still to be won.
    pub is_real: bool,
    /// The one part that an example fits.
    only: Option<Part>,
}

impl Case {
    pub fn covers(&self, part: Part) -> bool {
        self.only.is_none_or(|only| only == part)
    }

    /// The settings as the text of a `.params` file.
    pub fn params(&self) -> String {
        self.settings.changes().flat_map(|(name, value)| [name, " = ", value, "\n"]).collect()
    }
}

/// The player's input, the further inputs, then samples. `mine` is `None` for another program.
pub fn gather(
    inputs: &Inputs,
    shipped: &ChosenDay,
    mine: Option<&ChosenDay>,
    overrides: &Overrides,
    samples: u16,
) -> Result<Vec<Case>> {
    let date = date_of(shipped);
    let common = overrides.settings(shipped, None)?;
    mine.map(|mine| overrides.check(mine)).transpose()?;
    let load = |source: Source, is_real: bool| {
        mine.map(|mine| overrides.settings(mine, source.file())).transpose()?;
        let settings = overrides.settings(shipped, source.file())?;
        if mine.is_none()
            && !settings.changes().all(|change| common.changes().any(|it| it == change))
        {
            bail!("{source} needs {}, which a command cannot be told", params::describe(&settings));
        }
        let stored = source.answers(inputs, shipped)?;
        let only = Plan::default().for_example(&stored).part.filter(|_| !is_real);
        // Spaces at the ends of lines stay, as the player's solver may count on them.
        Ok(Case {
            name: source.to_string(),
            text: Input::read(source, false)?.text,
            settings,
            is_real,
            only,
        })
    };
    let mut cases = Vec::new();
    cases.extend(inputs.input(date).map(|path| load(Source::File(path), true)).transpose()?);
    for path in inputs.further_inputs(date)? {
        match load(Source::File(path), false) {
            Ok(case) => cases.push(case),
            Err(failure) => warn(format_args!("skipped: {failure:#}")),
        }
    }
    for seed in (DEFAULT_SEED..).take(samples.into()) {
        let Some(text) = guarded(|| Ok(shipped.generate(seed, 1)))? else { break };
        let (name, text) = (format!("sample --seed {seed}"), text.trim_matches('\n').into());
        cases.push(Case { name, text, settings: common.clone(), is_real: false, only: None });
    }
    Ok(cases)
}
