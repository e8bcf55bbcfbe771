//! `open`: the puzzle in the browser.

use std::ffi::OsStr;

use advent_store::{Account, Date, calendar};
use anyhow::{Context as _, Result};
use clap::Args;

use crate::args::Selection;
use crate::context::site;
use crate::screen::terminal::{plain, print};

#[derive(Args)]
#[command(mut_arg("year", |year| year.requires("day").help("The puzzle's year [default: the newest puzzle]")))]
#[command(mut_arg("day", |day| day.help("The puzzle's day")))]
pub struct Open {
    #[command(flatten)]
    day: Selection,
}

impl Open {
    pub fn execute(&self, account: &Account) -> Result<bool> {
        let site = site(account)?;
        let now = site.clock().now()?;
        let newest =
            || calendar::days_of(calendar::latest_year(now)).filter(|it| it.is_open(now)).last();
        let date: Date = self.day.date().or_else(newest).context("no puzzle is open yet")?;
        date.ensure_open(now)?;
        let address = site.address_of(date);
        print(plain(&address))?;
        browse(&address)?;
        Ok(true)
    }
}

/// Shows an address or a file in the browser.
pub fn browse(place: impl AsRef<OsStr>) -> Result<()> {
    match std::env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => open::with_detached(place, browser),
        None => open::that_detached(place),
    }
    .context("cannot start a browser; BROWSER can name one")
}
