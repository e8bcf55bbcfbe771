//! The arguments that several commands share.

pub mod folder_day;
pub mod params;
pub mod usage;

use std::path::PathBuf;

use advent_puzzle::Part;
use advent_store::{Account, Date, Inputs};
use anyhow::{Context as _, Result};
use clap::{Args, value_parser};

use crate::script::{Project, ScriptOptions};

/// The options that every command takes.
#[derive(Args, Clone)]
pub struct Globals {
    /// The folder of inputs and answers [default: the nearest inputs/, else a per-user folder]
    #[arg(long, global = true, env = "ADVENT_INPUTS", value_name = "DIR", display_order = 100)]
    pub inputs: Option<PathBuf>,
    /// Use the shipped day where you have your own, and hide none of its answers
    #[arg(long, global = true, display_order = 100)]
    pub shipped: bool,
    /// A day that the player wrote beside the shipped ones, as the xtask found
    #[arg(long, hide = true, value_parser = date)]
    pub own: Vec<Date>,
    /// Use another account, with a cookie, inputs, answers and guesses of its own
    #[arg(long, global = true, value_name = "NAME", display_order = 101)]
    pub account: Option<Account>,
    /// A day that the player has in `mine/`, whether or not it is compiled in
    #[arg(long, hide = true, value_parser = date)]
    pub in_mine: Vec<Date>,
    /// A selected day that does not compile, as the xtask found
    #[arg(long, hide = true, value_parser = date)]
    pub broken: Vec<Date>,
    /// The command's `--with` and `--reads`, if it runs a solver.
    #[arg(skip)]
    pub script: ScriptOptions,
}

impl Globals {
    /// The account that the command acts for.
    pub fn account(&self) -> Account {
        self.account.clone().unwrap_or_default()
    }

    /// That account's inputs folder.
    pub fn locate_inputs(&self) -> Result<Inputs> {
        Inputs::locate(self.inputs.clone(), self.account())
    }
}

/// The days that must be compiled in for a command to work.
pub enum Needs {
    /// None at all.
    NoDay,
    /// These, the player's own where there are any.
    Days(Selection),
    /// The shipped ones of these.
    Shipped(Selection),
    /// Those of these that the player has in `mine/`.
    Mine(Selection),
}

impl Needs {
    /// For the player's own days among these. A script needs the shipped day beside it.
    pub(crate) fn own(days: Selection) -> Self {
        if Project::nearest_file().is_some() { Self::Days(days) } else { Self::Mine(days) }
    }
}

/// The days of a command that runs solvers, and whose they are.
#[derive(Args)]
pub struct Solvers {
    #[command(flatten)]
    pub days: Selection,
    /// Only the days that you have a solver of your own for, in any language
    #[arg(long, conflicts_with = "shipped")]
    pub mine: bool,
    #[command(flatten)]
    pub script: ScriptOptions,
}

impl Solvers {
    pub fn needs(&self) -> Needs {
        match self.script.with {
            Some(_) => Needs::Shipped(self.days),
            None if self.mine => Needs::own(self.days),
            None => Needs::Days(self.days),
        }
    }
}

/// A day, a year or everything.
#[derive(Args, Clone, Copy, Default)]
pub struct Selection {
    /// The year [default: every year]
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    pub year: Option<u16>,
    /// The day [default: the whole year]
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    pub day: Option<u8>,
}

impl Selection {
    /// Whether `date` is among the selected days.
    pub fn covers(self, date: Date) -> bool {
        self.year.is_none_or(|year| year == date.year) && self.day.is_none_or(|day| day == date.day)
    }

    /// The date, if just one is selected.
    pub fn date(self) -> Option<Date> {
        Some(Date { year: self.year?, day: self.day? })
    }
}

impl From<Date> for Selection {
    fn from(date: Date) -> Self {
        Self { year: Some(date.year), day: Some(date.day) }
    }
}

/// Exactly one day.
#[derive(Args, Clone, Copy)]
pub struct OneDay {
    /// The year
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    year: u16,
    /// The day
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: u8,
}

impl From<Date> for OneDay {
    fn from(Date { year, day }: Date) -> Self {
        Self { year, day }
    }
}

impl OneDay {
    pub fn date(self) -> Date {
        Date { year: self.year, day: self.day }
    }
}

fn date(text: &str) -> Result<Date> {
    let (year, day) = text.split_once('/').context("a date is YEAR/DAY")?;
    Ok(Date { year: year.parse()?, day: day.parse()? })
}

/// Reads `1` or `2`, or cargo-aoc's `part1` or `part2`.
pub fn part(text: &str) -> Result<Part, &'static str> {
    match text.strip_prefix("part").unwrap_or(text) {
        "1" => Ok(Part::One),
        "2" => Ok(Part::Two),
        _ => Err("a part is 1 or 2"),
    }
}
