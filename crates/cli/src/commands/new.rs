//! `new` in the installed `advent`: a day's script from the template.

use advent_store::{Date, Inputs, calendar};
use anyhow::Result;
use clap::Args;

use crate::args::Selection;
use crate::commands::fetch::fetch_missing;
use crate::context::{Context, site};
use crate::screen::terminal::note;
use crate::workshop::Workshop;
use crate::workshop::scripts::Scripts;

#[derive(Args)]
#[command(mut_arg("year", |year| year.requires("day").help("The year [default: today's puzzle]")))]
#[command(mut_arg("day", |day| day.help("The day")))]
pub struct New {
    #[command(flatten)]
    day: Selection,
    /// Do not fetch the input
    #[arg(long)]
    offline: bool,
}

impl New {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let mut scripts = Scripts::require(&context.globals)?;
        start_day(&context.inputs, self.day.date(), self.offline, |date| scripts.make(date))?;
        Ok(true)
    }
}

/// Has `make` make the day, by default today's, and then fetches its input.
pub fn start_day(
    inputs: &Inputs,
    date: Option<Date>,
    is_offline: bool,
    make: impl FnOnce(Date) -> Result<()>,
) -> Result<()> {
    let date = match date {
        Some(date) => date,
        None => calendar::today(site(inputs.account())?.clock().now()?)?,
    };
    make(date)?;
    if !is_offline {
        fetch_missing(inputs, &[date]);
    }
    mention_missing_input(inputs, date);
    Ok(())
}

/// Tells how to get the day's input, if it has none.
pub fn mention_missing_input(inputs: &Inputs, date: Date) {
    if inputs.input(date).is_none() {
        let Date { year, day } = date;
        note(format_args!("It has no input yet; `fetch {year} {day} --wait` gets it."));
    }
}
