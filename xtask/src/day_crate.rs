//! A day's crate, and the two places where one can live.

use std::fmt;

use advent_store::Date;

/// A folder of years, with a cargo workspace to itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Home {
    /// The shipped days, and any that a player keeps beside them.
    Crates,
    /// The player's own days, which no release touches.
    Mine,
}

impl Home {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Crates => "crates",
            Self::Mine => "mine",
        }
    }

    pub fn day(self, date: Date) -> DayCrate {
        DayCrate { date, home: self }
    }
}

/// It is shown as its folder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayCrate {
    pub date: Date,
    pub home: Home,
}

impl DayCrate {
    /// The crate's name, which is also the feature that compiles it in.
    pub fn package(self) -> String {
        let prefix = if self.home == Home::Mine { "mine" } else { "advent" };
        format!("{prefix}-{}-day{:02}", self.date.year, self.date.day)
    }

    /// The crate's folder, from the checkout's root.
    pub fn folder(self) -> String {
        format!("{}/{}/day{:02}", self.home.folder(), self.date.year, self.date.day)
    }
}

impl fmt::Display for DayCrate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.folder())
    }
}
