//! Which puzzle to play, when the player has not named one.

use std::collections::BTreeMap;
use std::time::Duration;

use advent_site::Site;
use advent_store::{Cookie, Date, Inputs, calendar};
use anyhow::{Context, Result};

use crate::args::Selection;
use crate::screen::question::ask_expecting_yes;
use crate::screen::terminal::{note, warn};

/// Whoever starts this long before a puzzle opens means that one, and not the last.
const EAGERNESS: Duration = Duration::from_hours(1);

/// The named day, else the current puzzle, else the next unsolved one, unless the player turns that
/// down. `begun` are their own days, in calendar order.
pub fn choose(
    named: Selection,
    site: &Site,
    inputs: &Inputs,
    begun: &[Date],
    is_offline: bool,
) -> Result<Option<Date>> {
    let now = site.clock().now()?;
    let current = calendar::today(now + EAGERNESS).or_else(|_| calendar::today(now)).ok();
    let current = current.filter(|&date| named.year.is_none() && !is_solved(inputs, date));
    if let Some(date) = named.date().or(current) {
        return Ok(Some(date));
    }
    let mut search =
        Search { site, inputs, may_ask: !is_offline && Cookie::find(inputs.account())?.is_some() };
    let date = if let Some(year) = named.year {
        let first = Date { year, day: 1 };
        if !first.is_open(now + EAGERNESS) {
            first.ensure_open(now)?;
        }
        search
            .first_unsolved(year)?
            .with_context(|| format!("every open day of {year} is solved"))?
    } else {
        // The years that the player has begun come first, and the newest first among each kind.
        let mut years: Vec<_> = (calendar::FIRST_YEAR..=calendar::latest_year(now)).rev().collect();
        years.sort_by_key(|&year| begun.iter().all(|date| date.year != year));
        let found = years.into_iter().find_map(|year| search.first_unsolved(year).transpose());
        found.context("every open day is solved")??
    };
    let offer = format!("Your next unsolved puzzle is {date}.");
    let is_wanted = ask_expecting_yes(&format!("{offer} Play it?"))?.unwrap_or_else(|| {
        note(offer);
        true
    });
    Ok(is_wanted.then_some(date))
}

fn is_solved(inputs: &Inputs, date: Date) -> bool {
    matches!(inputs.unwon_part(date), Ok(None))
}

struct Search<'a> {
    site: &'a Site,
    inputs: &'a Inputs,
    /// Whether to ask the site, which knows of stars that were won elsewhere.
    may_ask: bool,
}

impl Search<'_> {
    fn first_unsolved(&mut self, year: u16) -> Result<Option<Date>> {
        let (inputs, now) = (self.inputs, self.site.clock().now()?);
        let is_left = |date: &Date| date.is_open(now + EAGERNESS) && !is_solved(inputs, *date);
        let left: Vec<_> = calendar::days_of(year).filter(is_left).collect();
        let stars = if left.iter().any(|date| date.is_open(now)) {
            self.stars(year)
        } else {
            BTreeMap::new()
        };
        // A year's last star needs no code.
        let is_won =
            |date: &Date| stars.get(&date.day) >= Some(&if date.is_last() { 1 } else { 2 });
        Ok(left.into_iter().find(|date| !is_won(date)))
    }

    /// By day. After a failure the stored answers have to do.
    fn stars(&mut self, year: u16) -> BTreeMap<u8, u8> {
        match self.may_ask.then(|| self.site.calendar(year)) {
            Some(Ok(days)) => return days.into_iter().map(|(day, it)| (day, it.stars)).collect(),
            Some(Err(failure)) => {
                warn(format_args!("stars that you won elsewhere are not counted: {failure:#}"));
                self.may_ask = false;
            }
            None => {}
        }
        BTreeMap::new()
    }
}
