//! What every command is given: the days, the inputs folder and the site.

use advent_puzzle::Day;
use advent_site::{Date, Inputs, Site};
use anyhow::{Context as _, Result, bail};

use crate::args::{Globals, Selection};
use crate::input::Source;
use crate::report::Report;
use crate::terminal::warn;

pub struct Context {
    days: Vec<&'static Day>,
    pub globals: Globals,
    /// Every day that has a solver, whether or not it is compiled in.
    pub dates: Vec<Date>,
    pub inputs: Inputs,
}

pub fn date_of(day: &Day) -> Date {
    Date { year: day.year(), day: day.number() }
}

/// The site, with its warnings on standard error.
pub fn site() -> Result<Site> {
    Site::from_environment(|message| warn(message))
}

impl Context {
    pub fn new(days: &[&'static Day], globals: Globals) -> Result<Self> {
        Ok(Self {
            days: days.to_vec(),
            dates: days.iter().copied().map(date_of).collect(),
            inputs: Inputs::locate(globals.inputs.clone())?,
            globals,
        })
    }

    /// For the xtask, which has no day compiled in and knows `dates` from their folders.
    pub fn without_days(dates: &[Date], globals: Globals) -> Result<Self> {
        Ok(Self { dates: dates.to_vec(), ..Self::new(&[], globals)? })
    }

    /// The selected days. There is at least one, unless they are all broken.
    pub fn select(&self, selection: Selection) -> Result<Vec<&'static Day>> {
        let days: Vec<_> =
            self.days.iter().copied().filter(|day| selection.covers(date_of(day))).collect();
        match (selection.date(), selection.year) {
            _ if !days.is_empty() || !self.globals.broken.is_empty() => Ok(days),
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
        self.globals.broken.iter().map(|&date| {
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
        Ok(self.globals.broken.is_empty())
    }
}
