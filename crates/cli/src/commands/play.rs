//! `play`: a puzzle from its opening to its second star.

mod choice;
mod guide;

use std::thread;

use anyhow::{Result, ensure};
use clap::Args;

use self::guide::Guide;
use crate::args::{Globals, Selection};
use crate::commands::fetch::{Fetch, fetch_missing};
use crate::commands::new::mention_missing_input;
use crate::commands::watch::Watching;
use crate::context::site;
use crate::workshop::{Build, Workshop};

/// What `play` is asked for.
#[derive(Args)]
#[command(mut_arg("year", |year| year.help("The year [default: today's puzzle, else your next unsolved one]")))]
#[command(mut_arg("day", |day| day.help("The day [default: the year's first unsolved one]")))]
pub struct Play {
    #[command(flatten)]
    days: Selection,
    /// Do not ask the site for the puzzle or the input
    #[arg(long)]
    offline: bool,
    #[command(flatten)]
    pub(crate) watching: Watching,
}

impl Play {
    /// Goes on until it is interrupted, or the day is gone.
    pub fn execute(
        &self,
        workshop: &mut dyn Workshop,
        build: Build,
        globals: &Globals,
    ) -> Result<bool> {
        ensure!(!globals.shipped, "`play` is for your own day; `watch --shipped` runs the other");
        let inputs = &globals.locate_inputs()?;
        let site = site(inputs.account())?;
        let begun = workshop.own_dates();
        let Some(date) = choice::choose(self.days, &site, inputs, &begun, self.offline)? else {
            return Ok(true);
        };
        date.opening()?;
        let mut guide = Guide::new(inputs, date, globals, self.offline);
        // A second `play` goes on with the day that is there.
        let mut make = || if workshop.has(date) { Ok(()) } else { workshop.make(date) };
        if self.offline {
            make()?;
        } else if date.is_open(site.clock().now()?) {
            fetch_missing(inputs, &[date]);
            // The page comes first, as it has the title.
            guide.show_puzzle();
            make()?;
        } else {
            // Midnight is a bad time to learn that there is no cookie.
            site.cookie()?;
            make()?;
            thread::scope(|scope| {
                // A failure shows again when the day is watched.
                scope.spawn(|| drop(build(date)));
                Fetch::when_open(date).fetch(inputs, &[]).map(|_| guide.show_puzzle())
            })?;
        }
        mention_missing_input(inputs, date);
        self.watching.watch(workshop, build, date, globals, |program| guide.catch_up(program))
    }
}
