//! `fetch`: inputs, and the answers that the site has accepted.

mod missing;

use std::time::Duration;

use advent_site::{Refusal, Site};
use advent_store::clock::Moment;
use advent_store::{Answers, Date, Inputs, calendar};
use anyhow::{Context as _, Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;

pub use self::missing::{Missing, fetch_missing};
use crate::args::Selection;
use crate::context::{Context, site};
use crate::screen::countdown::wait_until;
use crate::screen::terminal::{error, note, plain, print, progress};

/// `--wait` asks this long after the opening, in case this clock is a little ahead.
const MARGIN: Duration = Duration::from_secs(1);
/// How often `--wait` asks again when the site still calls the day locked.
const RETRIES_WHILE_LOCKED: usize = 3;
/// After this many days in a row, the fault is not with the days.
const MOST_FAILURES_IN_A_ROW: usize = 3;

/// What `fetch` is asked for.
#[derive(Args)]
pub struct Fetch {
    #[command(flatten)]
    days: Selection,
    /// Count down to a locked day, then fetch it
    #[arg(long, requires = "day")]
    wait: bool,
    /// Also import the answers that the site has accepted, for `verify`
    #[arg(long)]
    answers: bool,
}

impl From<Selection> for Fetch {
    fn from(days: Selection) -> Self {
        Self { days, wait: false, answers: false }
    }
}

impl Fetch {
    /// `fetch YEAR DAY --wait`.
    pub fn when_open(date: Date) -> Self {
        Self { days: date.into(), wait: true, answers: false }
    }

    pub(crate) fn execute(&self, context: &Context) -> Result<bool> {
        self.fetch(&context.inputs, &context.dates)
    }

    /// Fetches the selected days, which without a year are those in `with_solver`.
    pub fn fetch(&self, inputs: &Inputs, with_solver: &[Date]) -> Result<bool> {
        let site = site(inputs.account())?;
        if let Some(date) =
            self.days.date().filter(|&date| self.wait && inputs.input(date).is_none())
        {
            // Midnight is a bad time to learn that there is no cookie.
            site.cookie()?;
            wait_until(site.clock(), date.opening()? + MARGIN, &format!("{date} opens"))?;
        }
        let mut wanted = Vec::new();
        for date in self.dates(with_solver, site.clock().now()?)? {
            if !inputs.input(date).is_some_and(|path| path.exists())
                || self.lacks_answers(inputs, date)?
            {
                wanted.push(date);
            }
        }
        let Some(first) = wanted.first() else {
            note(format_args!("Nothing to fetch: it is all in {}", plain(inputs.root().display())));
            return Ok(true);
        };
        first.ensure_open(site.clock().now()?)?;
        site.cookie()?;
        self.fetch_each(&site, inputs, &wanted)
    }

    fn dates(&self, with_solver: &[Date], now: Moment) -> Result<Vec<Date>> {
        let mut dates = match (self.days.date(), self.days.year) {
            (Some(date), _) => return Ok(vec![date]),
            (None, Some(year)) => {
                Date { year, day: 1 }.ensure_open(now)?;
                calendar::days_of(year).collect()
            }
            (None, None) => with_solver.to_vec(),
        };
        dates.retain(|date| date.is_open(now));
        ensure!(!dates.is_empty(), "no open day has a solver; name a year, or a year and a day");
        Ok(dates)
    }

    fn lacks_answers(&self, inputs: &Inputs, date: Date) -> Result<bool> {
        let parts = if date.is_last() { 1 } else { 2 };
        Ok(self.answers && Answers::read(&inputs.answers_file(date))?.0[..parts].contains(&None))
    }

    fn fetch_each(&self, site: &Site, inputs: &Inputs, dates: &[Date]) -> Result<bool> {
        let bar = bar_over(dates);
        let (mut all_well, mut failures_in_a_row) = (true, 0);
        for &date in dates {
            if failures_in_a_row == MOST_FAILURES_IN_A_ROW {
                bail!("stopped before {date}, after {MOST_FAILURES_IN_A_ROW} failures in a row");
            }
            bar.set_message(date.to_string());
            match self.fetch_one(site, inputs, date).with_context(|| format!("cannot fetch {date}"))
            {
                Ok(results) => {
                    failures_in_a_row = 0;
                    bar.suspend(|| print(format_args!("{date}: {}", plain(results))))?;
                }
                Err(failure) if matches!(failure.downcast_ref(), Some(Refusal::Cookie(_))) => {
                    return Err(failure);
                }
                Err(failure) => {
                    (all_well, failures_in_a_row) = (false, failures_in_a_row + 1);
                    bar.suspend(|| error(format_args!("{failure:#}")));
                }
            }
            bar.inc(1);
        }
        Ok(all_well)
    }

    /// Gives a line that says what is stored now.
    fn fetch_one(&self, site: &Site, inputs: &Inputs, date: Date) -> Result<String> {
        let mut retries = if self.wait { RETRIES_WHILE_LOCKED } else { 0 };
        let path = loop {
            match site.fetch_input(inputs, date) {
                Err(failure)
                    if retries > 0 && matches!(failure.downcast_ref(), Some(Refusal::Locked)) =>
                {
                    retries -= 1;
                }
                outcome => break outcome?,
            }
        };
        if !self.lacks_answers(inputs, date)? {
            return Ok(path.display().to_string());
        }
        let accepted = site.fetch_page(inputs, date)?.answers.0.iter().flatten().count();
        Ok(format!("{}, accepted answers: {accepted}", path.display()))
    }
}

fn bar_over(dates: &[Date]) -> ProgressBar {
    let bar = progress(dates.len() as u64);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
