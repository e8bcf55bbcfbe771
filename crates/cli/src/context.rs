//! What every command is given: the days and the inputs folder.

use advent_puzzle::Day;
use advent_site::{Date, Inputs};
use anyhow::{Result, bail};

use crate::args::{Globals, Selection};

pub struct Context {
    days: Vec<&'static Day>,
    pub inputs: Inputs,
}

pub fn date_of(day: &Day) -> Date {
    Date { year: day.year(), day: day.number() }
}

impl Context {
    pub fn new(days: &[&'static Day], globals: Globals) -> Result<Self> {
        Ok(Self { days: days.to_vec(), inputs: Inputs::locate(globals.inputs)? })
    }

    /// The selected days. There is at least one.
    pub fn select(&self, selection: Selection) -> Result<Vec<&'static Day>> {
        let days: Vec<_> =
            self.days.iter().copied().filter(|day| selection.covers(date_of(day))).collect();
        match (selection.date(), selection.year) {
            _ if !days.is_empty() => Ok(days),
            (Some(date), _) => bail!("there is no solver for {date}"),
            (None, Some(year)) => bail!("there is no solver for any day of {year}"),
            (None, None) => bail!("there are no days to run"),
        }
    }

    pub fn day(&self, date: Date) -> Result<&'static Day> {
        Ok(self.select(date.into())?[0])
    }
}
