//! `stars`: a year's calendar with the account's times, or every year's total.

use advent_site::{DayStars, Site};
use advent_store::{Account, calendar};
use anyhow::Result;
use clap::{Args, value_parser};
use serde_json::json;

use crate::context::site;
use crate::screen::table;
use crate::screen::terminal::{print, print_json};

#[derive(Args)]
pub struct Stars {
    /// The year [default: the total of each year]
    #[arg(value_parser = value_parser!(u16).range(2015..=9999))]
    year: Option<u16>,
    /// Print one JSON object a day, or a year
    #[arg(long)]
    json: bool,
}

impl Stars {
    pub fn execute(&self, account: &Account) -> Result<bool> {
        let site = site(account)?;
        self.year.map_or_else(|| self.totals(&site), |year| self.calendar(&site, year))?;
        Ok(true)
    }

    fn calendar(&self, site: &Site, year: u16) -> Result<()> {
        let days = site.stars_of_year(year)?;
        let mut table = table::with_headings(&["Day", "Stars", "Part 1", "Part 2"]);
        for (day, DayStars { stars, times, ranks }) in &days {
            if self.json {
                print_json(
                    &json!({"year": year, "day": day, "stars": stars, "times": times, "ranks": ranks}),
                )?;
            }
            let parts = times.iter().zip(ranks).map(|part| match part {
                (Some(time), Some(rank)) => table::text(format_args!("{time:>8} (rank {rank})")),
                (time, _) => table::text(format_args!("{:>8}", time.as_deref().unwrap_or("-"))),
            });
            table.add_row(
                [table::right(day), table::gold(&"*".repeat((*stars).into()))]
                    .into_iter()
                    .chain(parts),
            );
        }
        let won: usize = days.values().map(|day| usize::from(day.stars)).sum();
        if !self.json {
            print(format_args!("{}\n{year}: {won} of {} stars", table.trim_fmt(), 2 * days.len()))?;
        }
        Ok(())
    }

    fn totals(&self, site: &Site) -> Result<()> {
        let years = site.stars_by_year()?;
        let mut table = table::with_headings(&["Year", "Stars", "Of"]);
        let (mut won, mut possible) = (0, 0);
        for (year, stars) in years {
            let most = 2 * calendar::days_of(year).count();
            if self.json {
                print_json(&json!({"year": year, "stars": stars, "of": most}))?;
            }
            table.add_row([table::text(year), table::right(stars), table::right(most)]);
            (won, possible) = (won + usize::from(stars), possible + most);
        }
        table.add_row([table::text("Total"), table::right(won), table::right(possible)]);
        if !self.json {
            print(table.trim_fmt())?;
        }
        Ok(())
    }
}
