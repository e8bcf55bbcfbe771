//! `leaderboard`: a private board, for a year or for one day.

use std::time::Duration;

use advent_site::leaderboard::{BoardLink, GAP, Member, Snapshot};
use advent_store::clock::span;
use advent_store::{Account, Date, calendar};
use anyhow::Result;
use clap::{Args, value_parser};
use comfy_table::Cell;
use serde_json::{Value, json};

use crate::context::site;
use crate::screen::table;
use crate::screen::terminal::{note, plain, print, print_json};

/// In characters. A longer name would push the table out of shape.
const LONGEST_NAME: usize = 40;

#[derive(Args)]
pub struct Leaderboard {
    /// The board's number, or its link. A link with a view key needs no cookie
    #[arg(value_name = "ID|LINK")]
    board: String,
    /// The year [default: the link's, else the newest]
    #[arg(short, long, value_parser = value_parser!(u16).range(2015..=9999))]
    year: Option<u16>,
    /// Show each member's times on this day
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
    /// Print one JSON object a member
    #[arg(long)]
    json: bool,
}

/// A line of the table, for people and as JSON.
type Row = (Vec<Cell>, Value);

impl Leaderboard {
    pub fn execute(&self, account: &Account) -> Result<bool> {
        // Not parsed by clap, whose error would repeat the key.
        let (link, site) = (BoardLink::parse(&self.board)?, site(account)?);
        let now = site.clock().now()?;
        let year = self.year.or(link.year).unwrap_or_else(|| calendar::latest_year(now));
        let date = self.day.map(|day| Date { year, day });
        date.map_or(Ok(()), |date| date.ensure_open(now))?;
        let Snapshot { board, age } = site.leaderboard(&link, year)?;

        let open_days = calendar::days_of(year).filter(|date| date.is_open(now)).count() as u8;
        let (mut table, rows) = match date {
            None => {
                let ruler: String =
                    (1..=open_days).map(|day| char::from(b'0' + day % 10)).collect();
                (
                    table::with_headings(&["Rank", "Score", &ruler, "Name"]),
                    standings(&board.0, open_days),
                )
            }
            Some(date) => (
                table::with_headings(&["Rank", "Part 1", "Part 2", "Gap", "Name"]),
                times(&board.0, date)?,
            ),
        };
        for (cells, mut object) in rows {
            if self.json {
                (object["year"], object["age"]) = (year.into(), age.as_secs().into());
                print_json(&object)?;
            }
            table.add_row(cells);
        }
        if !self.json {
            print(table.trim_fmt())?;
        }
        note(format_args!(
            "Board {} of {year}. This copy is {} old; the site is asked at most once in {} minutes.",
            link.id,
            span(Duration::from_secs(age.as_secs())),
            GAP.as_secs() / 60
        ));
        Ok(true)
    }
}

fn standings(members: &[Member], open_days: u8) -> Vec<Row> {
    let row = |member: &Member| {
        let rank = members.partition_point(|other| other.score > member.score) + 1;
        let stars_on =
            |day| member.days.get(&day).map_or(0, |it| it.iter().flatten().count() as u8);
        let days: Vec<_> = (1..=open_days).map(stars_on).collect();
        let marks: String = days.iter().copied().map(table::star).collect();
        let cells =
            vec![table::right(rank), table::right(member.score), table::gold(&marks), name(member)];
        let (Member { id, name, score, .. }, stars) = (member, member.stars().count());
        (
            cells,
            json!({"rank": rank, "id": id, "name": name, "score": score, "stars": stars, "days": days}),
        )
    };
    members.iter().map(row).collect()
}

/// Those with a star on the day, by when they finished it, and then by their first star.
fn times(members: &[Member], date: Date) -> Result<Vec<Row>> {
    let opening = date.opening()?.as_secs();
    let times_of = |member: &Member| {
        let times = member.days.get(&date.day)?.map(|star| Some(star?.saturating_sub(opening)));
        times.iter().any(Option::is_some).then_some(times)
    };
    let mut solvers: Vec<_> = members.iter().filter_map(|it| Some((times_of(it)?, it))).collect();
    solvers.sort_by_key(|&([one, two], _)| (two.is_none(), two, one));
    let row = |(rank, ([one, two], member)): (usize, ([Option<u64>; 2], &Member))| {
        let gap = two.zip(one).map(|(two, one)| two.saturating_sub(one));
        let [first, second, between] =
            [one, two, gap].map(|time| table::right(time.map_or("-".into(), clock_time)));
        let object = json!({
            "rank": rank, "id": member.id, "name": member.name,
            "day": date.day, "part1": one, "part2": two, "gap": gap,
        });
        (vec![table::right(rank), first, second, between, name(member)], object)
    };
    Ok((1..).zip(solvers).map(row).collect())
}

fn name(member: &Member) -> Cell {
    Cell::new(member.name.as_ref().map_or_else(
        || format!("(anonymous user #{})", member.id),
        |name| plain(format_args!("{name:.LONGEST_NAME$}")).replace('\n', "\\n"),
    ))
}

fn clock_time(seconds: u64) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
