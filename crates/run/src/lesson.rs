//! A day's lesson: the hints, explanation and traps in its `README.md`.
//!
//! `docs/writing-a-day.md` shows the form.

mod reader;
#[cfg(test)]
mod tests;

use std::fmt;

use advent_puzzle::{Day, Part};
use serde::Serialize;

use crate::technique::Technique;

/// The most hints that a part has.
pub const MOST_HINTS: usize = 3;

/// What a day teaches.
#[derive(Clone, Debug, Serialize)]
pub struct Lesson {
    /// The puzzle's title.
    pub title: String,
    /// Each part's hints, each giving away more than the one before.
    pub hints: [Vec<Hint>; 2],
    /// The section "How it works", in Markdown.
    pub explanation: String,
    /// Inputs on which solvers often go wrong.
    pub traps: Vec<Trap>,
}

/// One step towards the idea.
#[derive(Clone, Debug, Serialize)]
pub struct Hint {
    /// One paragraph, with no markup but backticks.
    pub text: String,
    /// The technique that it names, if any.
    pub technique: Option<&'static Technique>,
}

/// A small valid input that shows a common mistake.
#[derive(Clone, Debug, Serialize)]
pub struct Trap {
    /// A sentence that says what is in the input, with no full stop.
    pub about: String,
    /// The input, with no final newline.
    pub input: String,
    /// The answer to part 1, or `None` if the input does not fit that part.
    pub part1: Option<String>,
    /// The same for part 2.
    pub part2: Option<String>,
    /// How solvers go wrong on it, in Markdown. It may be empty.
    #[serde(skip)]
    pub note: String,
    /// The line of its heading.
    #[serde(skip)]
    pub line: usize,
}

/// A lesson that does not have the form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenLesson {
    /// The lesson's file, from the root of the workspace.
    pub file: String,
    /// The line at fault.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

impl Lesson {
    /// The day's lesson, or `None` if it has none.
    pub fn of(day: &Day) -> Result<Option<Self>, BrokenLesson> {
        day.lesson_text().map(|markdown| Self::read(&file_of(day), markdown)).transpose()
    }

    /// Reads a lesson. `file` names it in an error.
    pub fn read(file: &str, markdown: &str) -> Result<Self, BrokenLesson> {
        reader::read(markdown).map_err(|(line, message)| BrokenLesson {
            file: file.into(),
            line,
            message,
        })
    }
}

/// Where a shipped day's lesson is, from the root of the workspace.
pub fn file_of(day: &Day) -> String {
    format!("crates/{}/day{:02}/README.md", day.year(), day.number())
}

impl Trap {
    /// The answer to `part`, if the input fits it.
    pub fn answer(&self, part: Part) -> Option<&str> {
        [&self.part1, &self.part2][part.index()].as_deref()
    }
}

/// A trap's sentence as it reads after "in which".
pub fn as_clause(about: &str) -> String {
    let mut letters = about.chars();
    letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
}

impl fmt::Display for BrokenLesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}: {}", self.file, self.line, self.message)
    }
}

impl std::error::Error for BrokenLesson {}
