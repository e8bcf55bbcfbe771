//! A day as a command uses it: the player's own or the shipped one.

use std::ops::Deref;

use advent_puzzle::Day;
use advent_site::Page;
use advent_store::{Date, Inputs};

/// The title of a day that was made before its puzzle could be read.
pub const UNTITLED: &str = "Untitled";

pub struct ChosenDay {
    day: &'static Day,
    /// The shipped day that this one stands in for. It supplies what the player's lacks.
    pub shipped: Option<&'static Day>,
    /// Whether it is from `mine/`.
    pub is_mine: bool,
    title: String,
}

pub fn date_of(day: &Day) -> Date {
    Date { year: day.year(), day: day.number() }
}

impl ChosenDay {
    /// The player's day if there is one, else the shipped one.
    pub fn choose(
        mine: Option<&'static Day>,
        shipped: Option<&'static Day>,
        inputs: &Inputs,
    ) -> Option<Self> {
        let day = mine.or(shipped)?;
        let declared = [mine, shipped].into_iter().flatten().map(Day::title);
        let declared = declared.map(String::from).find(|title| title != UNTITLED);
        let title = declared.or_else(|| Page::stored(inputs, date_of(day)).ok()??.title());
        Some(Self {
            day,
            shipped: mine.and(shipped),
            is_mine: mine.is_some(),
            title: title.unwrap_or_else(|| UNTITLED.into()),
        })
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The day whose generator makes samples.
    pub fn sampler(&self) -> Option<&'static Day> {
        [Some(self.day), self.shipped].into_iter().flatten().find(|day| day.has_sample())
    }
}

impl Deref for ChosenDay {
    type Target = Day;

    fn deref(&self) -> &Day {
        self.day
    }
}
