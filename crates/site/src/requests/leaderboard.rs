//! Private leaderboards, asked for no more often than the site allows.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use advent_store::clock::{Moment, span};
use advent_store::settings::own_file;
use advent_store::{Cookie, Date, file, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::client::Access;
pub use crate::pages::board::{Board, Member};
use crate::{Refusal, Site};

/// The site's maintainers ask for this much between requests for a board.
pub const GAP: Duration = Duration::from_mins(15);
/// After a refusal another cookie or key may try at once, but only this many are refused in a gap.
const MOST_REFUSALS: usize = 3;
const LONGEST_KEY: usize = 200;

/// Which board is meant. It has no `Debug`, so no message can show the key.
pub struct BoardLink {
    /// The board's number, which is its owner's.
    pub id: u64,
    /// The year, if it came as a link.
    pub year: Option<u16>,
    view_key: Option<String>,
}

impl BoardLink {
    /// Reads a board's id, or its link. Whatever host a link names, only the site is asked.
    pub fn parse(text: &str) -> Result<Self> {
        let read = || {
            let text = text.trim().split('#').next()?;
            let (path, query) = text.split_once('?').unwrap_or((text, ""));
            let (year, id) = match path.split_once("/leaderboard/private/view/") {
                Some((start, id)) => (Some(start.rsplit('/').next()?.parse().ok()?), id),
                None => (None, path),
            };
            let key = query.split('&').find_map(|pair| pair.strip_prefix("view_key="));
            let fits = |key: &str| {
                (1..=LONGEST_KEY).contains(&key.len())
                    && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            };
            let id = id.trim_end_matches('/').trim_end_matches(".json").parse().ok()?;
            key.is_none_or(fits).then(|| Self { id, year, view_key: key.map(Into::into) })
        };
        read()
            .context("expected a board's number, or a link with /YEAR/leaderboard/private/view/ID")
    }
}

/// A board, and when the site sent it.
pub struct Snapshot {
    /// The board.
    pub board: Board,
    /// How long ago that was.
    pub age: Duration,
}

/// What is kept about a board between processes. Times are in seconds since 1970.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// The last request that the site did not refuse.
    asked: u64,
    /// The latest that it did refuse: 16 bits of a hash of the cookie or key, and the time.
    #[serde(default)]
    refusals: Vec<(u16, u64)>,
    fetched: u64,
    board: Option<Board>,
}

/// What is left of the gap after a request at `time`. One from the future had a wrong clock.
fn gap_left(time: u64, now: Moment) -> Duration {
    let rounding = Duration::from_secs(1);
    let since = now.checked_sub(Moment::from_secs(time).saturating_sub(rounding));
    since.map_or(Duration::ZERO, |since| (GAP + rounding).saturating_sub(since))
}

impl Record {
    /// The time until this cookie or key may ask again, after the site refused it.
    fn wait_after_refusal(&self, now: Moment, fingerprint: u16) -> Duration {
        let own = self.refusals.iter().filter(|(refused, _)| *refused == fingerprint);
        own.map(|&(_, time)| gap_left(time, now)).max().unwrap_or_default()
    }

    /// The time until the site may be asked again.
    fn wait(&self, now: Moment, fingerprint: u16) -> Duration {
        let after_many = self.refusals.iter().rev().nth(MOST_REFUSALS - 1);
        let after_many = after_many.map_or(Duration::ZERO, |&(_, time)| gap_left(time, now));
        gap_left(self.asked, now).max(after_many).max(self.wait_after_refusal(now, fingerprint))
    }

    /// Turns the request that was just noted into a refused one. `earlier` is the one before it.
    fn refuse(&mut self, fingerprint: u16, earlier: u64) {
        self.refusals.push((fingerprint, self.asked));
        self.refusals.drain(..self.refusals.len().saturating_sub(MOST_REFUSALS));
        self.asked = earlier;
    }
}

impl Site {
    /// The board as it is now, or the stored copy if the site was asked too recently or fails.
    pub fn leaderboard(&self, link: &BoardLink, year: u16) -> Result<Snapshot> {
        Date { year, day: 1 }.ensure_open(self.clock().now()?)?;
        let cookie = link.view_key.is_none().then(|| self.cookie()).transpose()?;
        let mut hasher = DefaultHasher::new();
        (&link.view_key, cookie.as_ref().map(Cookie::header)).hash(&mut hasher);
        let fingerprint = hasher.finish() as u16;

        let path = own_file("leaderboards")?.join(format!("{year}-{}.json", link.id));
        let save = |record: &Record| file::replace_secret(&path, &serde_json::to_string(record)?);
        // It is only a copy, so a damaged one is as good as none.
        let load = || -> Result<Record> {
            Ok(serde_json::from_str(&text::read_file_or_nothing(&path)?).unwrap_or_default())
        };
        let wait = |record: &Record| anyhow::Ok(record.wait(self.clock().now()?, fingerprint));

        let mut record = load()?;
        // With no copy, another process may still be waiting for the reply. It has the turn till then.
        if wait(&record)?.is_zero() || record.board.is_none() {
            let mut turn = self.turn()?;
            // Another process may have had the turn before, for the same board.
            record = load()?;
            if wait(&record)?.is_zero() {
                let earlier = std::mem::replace(&mut record.asked, self.clock().now_in_seconds()?);
                save(&record)?;
                let access = cookie
                    .as_ref()
                    .map_or(Access::Anyone(link.view_key.as_deref()), Access::Cookie);
                let page = format!("/{year}/leaderboard/private/view/{}.json", link.id);
                match self
                    .request(&mut turn, access, &page, None)
                    .and_then(|body| Board::read(&body.bytes))
                {
                    Ok(board) => (record.fetched, record.board) = (record.asked, Some(board)),
                    Err(failure) if failure.is::<Refusal>() => {
                        record.refuse(fingerprint, earlier);
                        save(&record)?;
                        bail!(
                            "board {} of {year} is missing or closed to you, or else {failure}",
                            link.id
                        );
                    }
                    Err(failure) if record.board.is_some() => self.warn(&format!("{failure:#}")),
                    Err(failure) => return Err(failure),
                }
                save(&record)?;
            }
        }
        let left = span(wait(&record)?);
        // The copy may be another cookie's or key's, and would hide that this one is refused.
        ensure!(
            record.wait_after_refusal(self.clock().now()?, fingerprint).is_zero(),
            "the site refused the last request for this board, and allows the next in {left}"
        );
        let board = record.board.ok_or_else(|| {
            anyhow!(
                "the last request for this board failed, and the site allows the next in {left}"
            )
        })?;
        Ok(Snapshot {
            board,
            age: self.clock().now()?.saturating_sub(Moment::from_secs(record.fetched)),
        })
    }
}
