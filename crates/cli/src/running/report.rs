//! One day's result on one input: the JSON line, and its errors for people.

use std::fs;
use std::path::Path;

use advent_puzzle::{Day, Part};
use advent_run::plan::{Micros, Outcome, Plan};
use advent_store::{Answers, Date};
use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::screen::terminal::{self, BAD, plain};

/// The stored answer of a part that must be refused.
const MUST_FAIL: &str = "error";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub year: u16,
    pub day: u8,
    #[serde(skip_deserializing)]
    pub source: Source,
    pub part1: Option<String>,
    pub part2: Option<String>,
    pub error: Option<String>,
    pub micros: Micros,
    /// The most memory that the day's process held, if `--memory` asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub peak_bytes: Option<u64>,
    /// The errors as a terminal shows them.
    #[serde(skip)]
    diagnostics: Vec<String>,
}

impl Report {
    /// Runs the day, if its input loaded. Every failure ends up in the report.
    pub fn of_run(day: &ChosenDay, source: &Source, input: &Result<Input>, plan: &Plan) -> Self {
        match input {
            Ok(input) => Self::of_outcome(day, input, day.run(plan, input)),
            Err(error) => Self::failed(date_of(day), source, &format!("{error:#}")),
        }
    }

    pub fn of_outcome(day: &Day, input: &Input, outcome: Outcome) -> Self {
        let [part1, part2] = outcome.answers;
        let mut report = Self {
            part1,
            part2,
            micros: outcome.micros,
            ..Self::blank(date_of(day), &input.source)
        };
        for (part, error) in outcome.errors {
            let prefix = part.map_or_else(String::new, |part| format!("part {part}: "));
            report
                .add_error(&format!("{prefix}{}", input.describe(&error)), input.annotate(&error));
        }
        report
    }

    pub fn failed(date: Date, source: &Source, message: &str) -> Self {
        let mut report = Self::blank(date, source);
        report.add_error(message, None);
        report
    }

    pub fn blank(date: Date, source: &Source) -> Self {
        Self {
            year: date.year,
            day: date.day,
            source: source.clone(),
            part1: None,
            part2: None,
            error: None,
            micros: Micros::default(),
            peak_bytes: None,
            diagnostics: Vec::new(),
        }
    }

    pub fn add_error(&mut self, message: &str, annotated: Option<String>) {
        let earlier = self.error.take().map_or_else(String::new, |earlier| earlier + "; ");
        self.error = Some(earlier + message);
        let simple = || format!("{BAD}error{BAD:#}: {}: {}", self.date(), plain(message));
        self.diagnostics.push(annotated.unwrap_or_else(simple));
    }

    pub fn date(&self) -> Date {
        Date { year: self.year, day: self.day }
    }

    /// Whether the puzzle has `part`. A year's last day has no second one.
    pub fn has(&self, part: Part) -> bool {
        part == Part::One || !self.date().is_last()
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        [&self.part1, &self.part2][part.index()].as_deref()
    }

    /// Whether the answer to `part` is the stored one, if there are both.
    pub fn agrees(&self, part: Part, stored: &Answers) -> Option<bool> {
        Some(self.answer(part)? == stored.0[part.index()].as_deref()?)
    }

    /// Whether the report agrees with the stored answers to the parts that `plan` covers. If
    /// not, its error says how.
    pub fn judge(&mut self, plan: &Plan, stored: &Answers) -> bool {
        let was_refused = self.error.is_some();
        let difference = |part: Part| match (self.answer(part), stored.0[part.index()].as_deref()?)
        {
            (Some(answer), right) if answer == right => None,
            (None, MUST_FAIL) if was_refused => None,
            (answer, right) => {
                Some(format!("part {part} gave {}, not {right}", answer.unwrap_or("no answer")))
            }
        };
        let differences: Vec<_> = Part::BOTH
            .into_iter()
            .filter(|&part| plan.covers(part))
            .filter_map(difference)
            .collect();
        if differences.is_empty() {
            self.error = None;
        }
        for difference in &differences {
            self.add_error(difference, None);
        }
        differences.is_empty()
    }

    /// Hands the report to another process, which calls [`Report::read_from`].
    pub fn write_to(&self, path: &Path) -> Result<()> {
        Ok(fs::write(path, serde_json::to_vec(&(self, &self.diagnostics))?)?)
    }

    pub fn read_from(path: &Path, source: Source) -> Result<Self> {
        let (report, diagnostics) = serde_json::from_slice(&fs::read(path)?)?;
        Ok(Self { source, diagnostics, ..report })
    }

    pub fn print_json(&self) -> Result<()> {
        terminal::print_json(self)
    }

    pub fn print_errors(&self) {
        self.diagnostics.iter().for_each(terminal::note);
    }
}
