//! Which puzzles there are, and when each opens.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::Date;
use crate::clock::{Moment, span};

/// The year of the first puzzles.
pub const FIRST_YEAR: u16 = 2015;
const FIRST_SHORT_YEAR: u16 = 2025;
/// Midnight in UTC-5.
const OPENING_HOUR_UTC: u8 = 5;
const DAY: Duration = Duration::from_hours(24);

fn length_of(year: u16) -> u8 {
    if year < FIRST_SHORT_YEAR { 25 } else { 12 }
}

/// Every puzzle of a year.
pub fn days_of(year: u16) -> impl Iterator<Item = Date> {
    (1..=length_of(year)).map(move |day| Date { year, day })
}

fn opened_by(now: Moment) -> impl Iterator<Item = Date> {
    (FIRST_YEAR..).flat_map(days_of).take_while(move |date| date.is_open(now))
}

/// The newest year that has begun.
pub fn latest_year(now: Moment) -> u16 {
    opened_by(now).last().map_or(FIRST_YEAR, |date| date.year)
}

/// The puzzle that opened today, in UTC-5.
pub fn today(now: Moment) -> Result<Date> {
    let is_today = |date: &Date| date.opening().is_ok_and(|opening| now < opening + DAY);
    opened_by(now).last().filter(is_today).context("no puzzle opened today; name a year and a day")
}

impl Date {
    /// Whether this ends its year, and so has no second part to compute.
    pub fn is_last(self) -> bool {
        self.day == length_of(self.year)
    }

    /// When the puzzle opens. It is an error if there is no such puzzle.
    pub fn opening(self) -> Result<Moment> {
        let Self { year, day } = self;
        let length = length_of(year);
        ensure!(year >= FIRST_YEAR, "there is no puzzle {self}: the first year is {FIRST_YEAR}");
        ensure!((1..=length).contains(&day), "there is no puzzle {self}: {year} has {length} days");
        let date = time::Date::from_calendar_date(year.into(), time::Month::December, day)?;
        let seconds = date.with_hms(OPENING_HOUR_UTC, 0, 0)?.assume_utc().unix_timestamp();
        Ok(Moment::from_secs(seconds.try_into()?))
    }

    /// Whether the puzzle exists and has opened.
    pub fn is_open(self, now: Moment) -> bool {
        self.opening().is_ok_and(|opening| opening <= now)
    }

    /// Refuses a locked puzzle, with the time left.
    pub fn ensure_open(self, now: Moment) -> Result<()> {
        let left = self.opening()?.saturating_sub(now);
        ensure!(left.is_zero(), "{self} is locked; it opens in {}", span(left));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2020-12-01 05:00:00 UTC.
    const START_OF_2020: Moment = Moment::from_hours(446_333);
    const TICK: Duration = Duration::from_millis(1);

    #[test]
    fn today_turns_at_midnight_in_utc_minus_five() {
        assert!(today(START_OF_2020.saturating_sub(TICK)).is_err());
        assert_eq!(today(START_OF_2020).unwrap(), Date { year: 2020, day: 1 });
        assert_eq!(today((START_OF_2020 + DAY).saturating_sub(TICK)).unwrap().day, 1);
        assert_eq!(today(START_OF_2020 + 24 * DAY).unwrap().day, 25);
        assert!(today(START_OF_2020 + 25 * DAY).is_err());
    }

    #[test]
    fn a_year_begins_with_its_first_puzzle() {
        assert_eq!(latest_year(START_OF_2020.saturating_sub(TICK)), 2019);
        assert_eq!(latest_year(START_OF_2020), 2020);
    }

    #[test]
    fn years_have_twelve_days_from_2025() {
        assert_eq!((days_of(2024).count(), days_of(2025).count()), (25, 12));
        assert!(Date { year: 2025, day: 12 }.is_last());
        let refusal = Date { year: 2025, day: 13 }.opening().unwrap_err();
        assert_eq!(refusal.to_string(), "there is no puzzle 2025/13: 2025 has 12 days");
    }
}
