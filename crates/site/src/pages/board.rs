//! A private leaderboard's JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The site allows 200.
const MOST_MEMBERS: usize = 10_000;

/// The members, best first.
#[derive(Serialize, Deserialize)]
pub struct Board(pub Vec<Member>);

/// Someone on a board.
#[derive(Serialize, Deserialize)]
pub struct Member {
    /// The account's number.
    pub id: u64,
    /// What they call themselves, unless they are anonymous. It can be any text.
    pub name: Option<String>,
    /// Their score on this board.
    pub score: u64,
    /// By day, when each star was won, in seconds since 1970.
    pub days: BTreeMap<u8, [Option<u64>; 2]>,
}

impl Board {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        let read = || {
            let reply: Value = serde_json::from_slice(bytes).ok()?;
            let members = reply["members"].as_object().filter(|all| all.len() <= MOST_MEMBERS)?;
            members.values().map(Member::read).collect::<Option<Vec<_>>>()
        };
        let mut members = read().context("the reply is not a leaderboard")?;
        members
            .sort_by_key(|it| (Reverse((it.score, it.stars().count())), it.stars().max(), it.id));
        Ok(Self(members))
    }
}

impl Member {
    /// When each star was won.
    pub fn stars(&self) -> impl Iterator<Item = u64> {
        self.days.values().flatten().flatten().copied()
    }

    fn read(member: &Value) -> Option<Self> {
        let day = |(day, parts): (&String, &Value)| {
            Some((day.parse().ok()?, ["1", "2"].map(|part| number(&parts[part]["get_star_ts"]))))
        };
        let days = member["completion_day_level"].as_object().into_iter().flatten();
        Some(Self {
            id: number(&member["id"])?,
            name: member["name"].as_str().map(Into::into),
            score: number(&member["local_score"])?,
            days: days.map(day).collect::<Option<_>>()?,
        })
    }
}

/// Some years have sent numbers as strings.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
