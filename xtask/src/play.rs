//! `play`: the whole start of a puzzle.

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use advent_cli::private::{Fetch, Globals, Needs, Read, fetch_missing, note, site, warn};
use advent_store::clock::Moment;
use advent_store::{Date, Inputs, calendar};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};

use crate::day_crate::{DayCrate, Home};
use crate::forward::{Advent, Purpose};
use crate::new::{ensure_possible, scaffold};
use crate::watch::Watching;
use crate::workspace::Workspace;

/// Whoever starts this long before a puzzle opens means that one, and not the last.
const EAGERNESS: Duration = Duration::from_hours(1);

#[derive(Args)]
pub struct Play {
    /// The year [default: the puzzle that opens within an hour, else today's]
    #[arg(requires = "day", value_parser = value_parser!(u16).range(2015..))]
    year: Option<u16>,
    /// The day
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
    /// Do not ask the site for the puzzle or the input
    #[arg(long)]
    offline: bool,
    #[command(flatten)]
    watching: Watching,
}

impl Play {
    pub fn execute(
        &self,
        workspace: &mut Workspace,
        globals: &Globals,
        purpose: Purpose,
    ) -> Result<ExitCode> {
        ensure!(!globals.shipped, "`play` is for your own day; `watch --shipped` runs the other");
        let (inputs, site) = (globals.locate_inputs()?, site(&globals.account())?);
        let now = site.clock().now()?;
        let date = self.date(now)?;
        ensure_possible(date)?;
        let day = workspace.own_day(date).unwrap_or(Home::Mine.day(date));
        if self.offline {
            make(workspace, &inputs, day)?;
        } else if date.is_open(now) {
            fetch_missing(&inputs, &[date]);
            // The page comes first, as it has the title.
            show_puzzle(&inputs, date);
            make(workspace, &inputs, day)?;
        } else {
            // Midnight is a bad time to learn that there is no cookie.
            site.cookie()?;
            make(workspace, &inputs, day)?;
            thread::scope(|scope| {
                // A failure shows again when the day is watched.
                scope.spawn(|| {
                    drop(Advent::build(workspace, &Needs::Days(date.into()), globals, purpose));
                });
                let fetched = Fetch::when_open(date).fetch(&inputs, &[]);
                fetched.map(|_| show_puzzle(&inputs, date))
            })?;
        }
        if inputs.input(date).is_none() {
            let Date { year, day } = date;
            note(format_args!("It has no input yet; `cargo xtask fetch {year} {day}` gets it."));
        }
        self.watching.watch(workspace, day, globals, purpose)
    }

    fn date(&self, now: Moment) -> Result<Date> {
        match self.year.zip(self.day) {
            Some((year, day)) => Ok(Date { year, day }),
            None => calendar::today(now + EAGERNESS).or_else(|_| calendar::today(now)),
        }
    }
}

/// A second `play` goes on with the day that is there.
fn make(workspace: &mut Workspace, inputs: &Inputs, day: DayCrate) -> Result<()> {
    if workspace.days.contains(&day) { Ok(()) } else { scaffold(workspace, inputs, day) }
}

/// The puzzle can be read in a browser, so a failure ends nothing.
fn show_puzzle(inputs: &Inputs, date: Date) {
    if let Err(failure) = Read::from(date).read(inputs) {
        warn(format_args!("{failure:#}"));
    }
}
