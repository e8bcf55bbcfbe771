//! A day as a command uses it: the player's own or the shipped one.

use std::ops::Deref;

use advent_puzzle::{Day, Part};
use advent_run::plan::Plan;
use advent_site::Page;
use advent_store::{Date, Inputs};

use crate::script::{Project, Script};

/// The title of a day that was made before its puzzle could be read.
pub const UNTITLED: &str = "Untitled";

pub struct ChosenDay {
    day: &'static Day,
    /// The shipped day that this one stands in for. It supplies what the player's lacks.
    pub shipped: Option<&'static Day>,
    /// Whether the player wrote it, in `mine/` or as a script.
    pub is_mine: bool,
    /// What runs in place of the day's code, for a solver in another language.
    pub script: Option<Script>,
    title: String,
}

pub fn date_of(day: &Day) -> Date {
    Date { year: day.year(), day: day.number() }
}

/// The parts that the puzzle has. A year's last day has one.
pub fn parts_of(date: Date) -> Vec<Part> {
    Part::BOTH[..if date.is_last() { 1 } else { 2 }].into()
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
            script: None,
            title: title.unwrap_or_else(|| UNTITLED.into()),
        })
    }

    /// The player's script, as a day with no code of its own.
    pub fn of_script(
        project: &Project,
        date: Date,
        shipped: Option<&'static Day>,
        inputs: &Inputs,
    ) -> Option<Self> {
        let blank = Box::leak(Box::new(Day::new(date.year, date.day, UNTITLED, &[])));
        let script = Some(Script::new(project, date));
        Some(Self { script, ..Self::choose(Some(blank), shipped, inputs)? })
    }

    /// The title, with the solver's name if `plan` runs an alternative.
    pub fn title_under(&self, plan: &Plan) -> String {
        plan.solver.as_ref().map_or(self.title.clone(), |name| format!("{} [{name}]", self.title))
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
