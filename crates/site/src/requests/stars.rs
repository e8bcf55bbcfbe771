//! Asking for an account's stars and times.

use std::collections::BTreeMap;

use advent_store::Date;
use anyhow::{Result, ensure};

use crate::client::Access;
use crate::html::Document;
use crate::pages::stars::{add_times, calendar, events};
use crate::{DayStars, Site};

impl Site {
    /// Each open day of `year`, with its stars alone.
    pub fn calendar(&self, year: u16) -> Result<BTreeMap<u8, DayStars>> {
        Date { year, day: 1 }.ensure_open(self.clock().now()?)?;
        let days = calendar(&self.own_page(&format!("/{year}"))?.0);
        ensure!(!days.is_empty(), "the page has no calendar on it");
        Ok(days)
    }

    /// Each open day of `year`, with its times too.
    pub fn stars_of_year(&self, year: u16) -> Result<BTreeMap<u8, DayStars>> {
        let mut days = self.calendar(year)?;
        if days.values().any(|day| day.stars > 0) {
            add_times(&self.own_page(&format!("/{year}/leaderboard/self"))?.1, &mut days);
        }
        Ok(days)
    }

    /// The number of stars in each year.
    pub fn stars_by_year(&self) -> Result<BTreeMap<u16, u8>> {
        let years = events(&self.own_page("/events")?.0);
        ensure!(!years.is_empty(), "the page has no list of years on it");
        Ok(years)
    }

    fn own_page(&self, path: &str) -> Result<(String, Document)> {
        let cookie = self.cookie()?;
        let body = self.request(&mut self.turn()?, Access::Cookie(&cookie), path, None)?;
        self.page_of(&body, &cookie)
    }
}
