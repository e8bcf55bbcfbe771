//! A day, an input and parameters, as the page names them.

use advent_puzzle::private::Settings;
use advent_puzzle::{Day, Part};
use advent_run::text::Cleaned;
use serde::Deserialize;

use crate::fault::Fault;

/// As for a file on the command line.
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Deserialize)]
pub struct Date {
    year: u16,
    day: u8,
}

#[derive(Deserialize)]
pub struct Job {
    date: Date,
    pub input: String,
    /// Each parameter's name and value.
    params: Vec<(String, String)>,
}

/// A job that is ready to run.
pub struct Loaded {
    pub day: &'static Day,
    pub input: Cleaned,
    pub settings: Settings,
}

impl Date {
    pub fn among(self, days: &[&'static Day]) -> Result<&'static Day, Fault> {
        let Self { year, day } = self;
        let found = days.iter().find(|it| (it.year(), it.number()) == (year, day));
        found.copied().ok_or_else(|| Fault::new(format!("there is no solver for {year}/{day:02}")))
    }
}

impl Job {
    pub fn load(&self, days: &[&'static Day]) -> Result<Loaded, Fault> {
        let day = self.date.among(days)?;
        if self.input.len() > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            return Err(Fault::new(format!("the input is over the limit of {limit} MiB")));
        }
        let mut settings = Settings::default();
        for (name, value) in &self.params {
            settings.set(day, name, value).map_err(Fault::new)?;
        }
        Ok(Loaded { day, input: Cleaned::new(&self.input, day.trims_lines()), settings })
    }
}

pub fn part(number: u8) -> Result<Part, Fault> {
    match number {
        1 => Ok(Part::One),
        2 => Ok(Part::Two),
        _ => Err(Fault::new("a part is 1 or 2")),
    }
}

pub fn parts(numbers: &[u8]) -> Result<Vec<Part>, Fault> {
    numbers.iter().copied().map(part).collect()
}
