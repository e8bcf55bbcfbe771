//! The one loader that serves all days.

use std::fmt;
use std::path::{Path, PathBuf};

use advent_puzzle::private::Settings;
use advent_puzzle::{Day, Error, Position};
use advent_run::text::Cleaned;
use advent_site::notice_in;
use advent_store::{Answers, Inputs, text};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context as _, Result, bail, ensure};
use serde::{Serialize, Serializer};

use crate::args::params::Overrides;
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::screen::terminal::{is_active, plain};

/// The seed of the sample that a day runs on when it has no input.
pub const DEFAULT_SEED: u64 = advent_run::compare::FIRST_SEED;

/// Where an input comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    StandardInput,
    Sample,
    /// There is no input, and no generator either.
    #[default]
    Missing,
}

impl Source {
    /// The file, or standard input for `-`.
    pub fn named(path: &Path) -> Self {
        if path == "-" { Self::StandardInput } else { Self::File(path.into()) }
    }

    /// The `--input` if there is one, else the user's own input, else the day's sample.
    pub fn choose(inputs: &Inputs, day: &ChosenDay, chosen: Option<&Path>) -> Self {
        let last_resort = if day.sampler().is_some() { Self::Sample } else { Self::Missing };
        match chosen {
            Some(path) => Self::named(path),
            None => inputs.input(date_of(day)).map_or(last_resort, Self::File),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The answers that are stored for this input.
    pub fn answers(&self, inputs: &Inputs, day: &Day) -> Result<Answers> {
        match self {
            Self::File(path) => inputs.answers_for(date_of(day), path),
            _ => Ok(Answers::default()),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::StandardInput => f.write_str("-"),
            Self::Sample => f.write_str("sample"),
            Self::Missing => f.write_str("no input"),
        }
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // JSON has three kinds of source.
        serializer.collect_str(if *self == Self::Missing { &Self::Sample } else { self })
    }
}

/// An input that has been read and cleaned.
pub struct Input {
    pub source: Source,
    cleaned: Cleaned,
    /// The day's parameters that are changed for this input.
    pub settings: Settings,
}

impl Input {
    pub fn for_day(day: &ChosenDay, source: Source, overrides: &Overrides) -> Result<Self> {
        let settings = overrides.settings(day, source.file())?;
        Ok(Self { settings, ..Self::load(day, source)? })
    }

    fn load(day: &ChosenDay, source: Source) -> Result<Self> {
        if !matches!(source, Source::Sample | Source::Missing) {
            return Self::read(source, day.trims_lines());
        }
        let text =
            day.sampler().and_then(|day| day.generate(DEFAULT_SEED, 1)).with_context(|| {
                format!(
                    "there is no input and no sample; `fetch {} {}` gets it",
                    day.year(),
                    day.number()
                )
            })?;
        Self::clean(source, &text, day.trims_lines())
    }

    /// Reads a file, or standard input for any other source.
    pub fn read(source: Source, trim_lines: bool) -> Result<Self> {
        let text = match &source {
            Source::File(path) => text::read_file(path)?,
            _ => text::read(std::io::stdin().lock()).context("cannot read standard input")?,
        };
        Self::clean(source, &text, trim_lines)
    }

    /// Text that has been read from `source` already.
    pub fn clean(source: Source, raw: &str, trim_lines: bool) -> Result<Self> {
        let start = raw.trim_start();
        let name = if source == Source::StandardInput {
            "standard input".into()
        } else {
            source.to_string()
        };
        ensure!(!start.is_empty(), "{name} is empty");
        if let Some(notice) = notice_in(raw) {
            bail!(
                "{name} is {notice}, not a puzzle input; delete it, log in and fetch the input again"
            );
        }
        Ok(Self { source, cleaned: Cleaned::new(raw, trim_lines), settings: Settings::default() })
    }

    /// The text as a parser gets it.
    pub fn text(&self) -> &str {
        &self.cleaned.text
    }

    /// The error in one line, with the file and the position in it.
    pub fn describe(&self, error: &Error) -> String {
        match self.cleaned.position_of(error) {
            Some(Position { line, column }) => {
                format!("{}, line {line}, column {column}: {}", self.source, error.message())
            }
            None => error.message().into(),
        }
    }

    /// The error with its line and a caret, for a terminal, if it has a position.
    pub fn annotate(&self, error: &Error) -> Option<String> {
        let Position { line, column } = error.position()?;
        let text = self.text().split('\n').nth(line.checked_sub(1)?)?;
        // One character for another, so that the caret keeps its column.
        let text = &text.replace(|it| it != '\t' && is_active(it), "\u{fffd}");
        let start =
            text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| at);
        let end = start + text[start..].chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(text)
            .line_start(self.cleaned.position_of(error)?.line)
            .path(plain(&self.source))
            .annotation(AnnotationKind::Primary.span(start..end));
        let title = Level::ERROR.primary_title(plain(error.message()));
        Some(Renderer::styled().render(&[title.element(snippet)]))
    }
}
