//! Fetching in passing, for a command that can go on without the inputs. So a failure is a
//! warning, and ends the attempt.

use advent_site::Site;
use advent_store::clock::span;
use advent_store::{Account, Cookie, Date, Inputs};
use anyhow::{Context as _, Result};
use indicatif::ProgressBar;

use super::bar_over;
use crate::context::site;
use crate::screen::terminal::{note, warn};

/// The open days that have no input, if there is a cookie to fetch them with.
pub struct Missing<'a> {
    inputs: &'a Inputs,
    dates: Vec<Date>,
}

impl<'a> Missing<'a> {
    /// Finds them, and says what fetching them will take.
    pub fn among(inputs: &'a Inputs, dates: impl IntoIterator<Item = Date>) -> Self {
        let absent = dates.into_iter().filter(|&date| inputs.input(date).is_none()).collect();
        let dates = fetchable(inputs.account(), absent)
            .inspect_err(|it| warn(format_args!("{it:#}")))
            .unwrap_or_default();
        match dates.len() {
            0 => {}
            1 => note("Fetching missing inputs: 1 (--offline skips this)"),
            count => note(format_args!(
                "Fetching missing inputs: {count}, {} apart, which takes about {} (--offline skips this)",
                span(Site::GAP),
                span(Site::GAP * (count as u32 - 1))
            )),
        }
        Self { inputs, dates }
    }

    pub fn contains(&self, date: Date) -> bool {
        self.dates.contains(&date)
    }

    /// Fetches them in order, and calls `arrived` after each.
    pub fn fetch(&self, bar: &ProgressBar, arrived: impl Fn()) {
        let attempt = || -> Result<()> {
            let site = site(self.inputs.account())?;
            for &date in &self.dates {
                site.fetch_input(self.inputs, date)
                    .with_context(|| format!("cannot fetch {date}"))?;
                arrived();
            }
            Ok(())
        };
        if !self.dates.is_empty()
            && let Err(failure) = attempt()
        {
            bar.suspend(|| warn(format_args!("{failure:#}")));
        }
    }
}

fn fetchable(account: &Account, mut dates: Vec<Date>) -> Result<Vec<Date>> {
    if dates.is_empty() || Cookie::find(account)?.is_none() {
        return Ok(Vec::new());
    }
    let site = site(account)?;
    let now = site.clock().now()?;
    dates.retain(|date| date.is_open(now));
    Ok(dates)
}

/// Fetches the missing inputs of the open `dates` if there is a cookie, and waits for them.
pub fn fetch_missing(inputs: &Inputs, dates: &[Date]) {
    let missing = Missing::among(inputs, dates.iter().copied());
    let bar = bar_over(&missing.dates);
    missing.fetch(&bar, || bar.inc(1));
}
