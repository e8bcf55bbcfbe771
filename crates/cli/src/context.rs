//! What every command is given: the days and the inputs folder.

use advent_puzzle::Day;
use advent_site::{Date, Inputs};
use anyhow::{Context as _, Result, bail};

use crate::args::{Globals, Selection};
use crate::input::Source;
use crate::report::Report;

pub struct Context {
    days: Vec<&'static Day>,
    broken: Vec<Date>,
    pub inputs: Inputs,
}

pub fn date_of(day: &Day) -> Date {
    Date { year: day.year(), day: day.number() }
}

impl Context {
    pub fn new(days: &[&'static Day], globals: Globals) -> Result<Self> {
        Ok(Self {
            days: days.to_vec(),
            broken: globals.broken,
            inputs: Inputs::locate(globals.inputs)?,
        })
    }

    /// The selected days. There is at least one, unless they are all broken.
    pub fn select(&self, selection: Selection) -> Result<Vec<&'static Day>> {
        let days: Vec<_> =
            self.days.iter().copied().filter(|day| selection.covers(date_of(day))).collect();
        match (selection.date(), selection.year) {
            _ if !days.is_empty() || !self.broken.is_empty() => Ok(days),
            (Some(date), _) => bail!("there is no solver for {date}"),
            (None, Some(year)) => bail!("there is no solver for any day of {year}"),
            (None, None) => bail!("there are no days to run"),
        }
    }

    pub fn day(&self, date: Date) -> Result<&'static Day> {
        self.select(date.into())?.pop().with_context(|| format!("{date} does not compile"))
    }

    /// A failed report for each selected day that does not compile.
    pub fn broken_days(&self) -> impl Iterator<Item = Report> {
        self.broken.iter().map(|&date| {
            let source = self.inputs.input(date).map_or(Source::Sample, Source::File);
            Report::failed(date, &source, "the day does not compile")
        })
    }

    /// Reports the days that do not compile, and says whether there are none.
    pub fn report_broken_days(&self, json: bool) -> Result<bool> {
        for report in self.broken_days() {
            if json {
                report.print_json()?;
            }
            report.print_errors();
        }
        Ok(self.broken.is_empty())
    }
}
