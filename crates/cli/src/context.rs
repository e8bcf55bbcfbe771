//! What every command is given: the days, the inputs folder and the site.

use advent_puzzle::Day;
use advent_site::Site;
use advent_store::{Account, Date, Inputs};
use anyhow::{Context as _, Result, bail};

use crate::args::{Globals, Selection};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::report::Report;
use crate::screen::terminal::warn;

pub struct Context {
    shipped: Vec<&'static Day>,
    mine: Vec<&'static Day>,
    pub globals: Globals,
    /// Every day that has a solver, whether or not it is compiled in.
    pub dates: Vec<Date>,
    pub inputs: Inputs,
}

/// The site as `account` sees it, with its warnings on standard error.
pub fn site(account: &Account) -> Result<Site> {
    Site::from_environment(account.clone(), |message| warn(message))
}

impl Context {
    pub fn new(shipped: &[&'static Day], mine: &[&'static Day], globals: Globals) -> Result<Self> {
        let mine = if globals.shipped { &[] } else { mine };
        let mut dates: Vec<_> = shipped.iter().chain(mine).copied().map(date_of).collect();
        dates.sort();
        dates.dedup();
        let inputs = globals.locate_inputs()?;
        Ok(Self { shipped: shipped.to_vec(), mine: mine.to_vec(), globals, dates, inputs })
    }

    /// For the xtask, which has no day compiled in and knows `dates` from their folders.
    pub fn without_days(dates: &[Date], globals: Globals) -> Result<Self> {
        Ok(Self { dates: dates.to_vec(), ..Self::new(&[], &[], globals)? })
    }

    /// The selected days. There is at least one, unless they are all broken.
    pub fn select(&self, selection: Selection) -> Result<Vec<ChosenDay>> {
        let broken = &self.globals.broken;
        let dates =
            self.dates.iter().filter(|date| selection.covers(**date) && !broken.contains(date));
        let solution = |&date| {
            ChosenDay::choose(find(&self.mine, date), find(&self.shipped, date), &self.inputs)
        };
        let days: Vec<_> = dates.filter_map(solution).collect();
        match (selection.date(), selection.year) {
            _ if !days.is_empty() || !broken.is_empty() => Ok(days),
            (Some(date), _) => bail!("there is no solver for {date}"),
            (None, Some(year)) => bail!("there is no solver for any day of {year}"),
            (None, None) => bail!("there are no days to run"),
        }
    }

    pub fn day(&self, date: Date) -> Result<ChosenDay> {
        self.select(date.into())?.pop().with_context(|| format!("{date} does not compile"))
    }

    /// The shipped day, whether or not the player has one too.
    pub fn shipped_day(&self, date: Date) -> Option<ChosenDay> {
        ChosenDay::choose(None, find(&self.shipped, date), &self.inputs)
    }

    /// The day if it has what a command `needs`, else the shipped one.
    pub fn day_or_shipped(&self, date: Date, needs: fn(&Day) -> bool) -> Result<ChosenDay> {
        match self.day(date) {
            Ok(day) if needs(&day) => Ok(day),
            lacking => self.shipped_day(date).map_or(lacking, Ok),
        }
    }

    /// Whether the player did not write `day`, in `mine/` or beside the shipped days.
    pub fn is_shipped(&self, day: &ChosenDay) -> bool {
        // Every shipped day has a generator. An installed `advent` has nothing else to go by.
        !day.is_mine && day.has_sample() && !self.globals.own.contains(&date_of(day))
    }

    /// Whether `day`'s answers would spoil a puzzle of a year that the player is solving.
    pub fn would_spoil(&self, day: &ChosenDay, source: &Source) -> bool {
        let listed = self.globals.own.iter().chain(&self.globals.in_mine).copied();
        let mut own = self.mine.iter().copied().map(date_of).chain(listed);
        !self.globals.shipped
            && self.is_shipped(day)
            && *source != Source::Sample
            && own.any(|date| date.year == day.year())
    }

    /// Whether that is so, and `input` is the player's own, from any file, with a star still to win.
    pub fn must_hide(&self, day: &ChosenDay, input: &Input) -> bool {
        let date = date_of(day);
        self.would_spoil(day, &input.source)
            && self.inputs.is_own_input(date, &input.text)
            && !matches!(self.inputs.unwon_part(date), Ok(None))
    }

    /// A failed report for each selected day that does not compile.
    pub fn broken_days(&self) -> impl Iterator<Item = Report> {
        self.globals.broken.iter().map(|&date| {
            let source = self.inputs.input(date).map_or(Source::Missing, Source::File);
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

fn find(days: &[&'static Day], date: Date) -> Option<&'static Day> {
    days.iter().copied().find(|day| date_of(day) == date)
}
