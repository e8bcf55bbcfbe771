//! The one loader that serves all days.

use std::fmt;
use std::path::{Path, PathBuf};

use advent_puzzle::private::Settings;
use advent_puzzle::{Day, Error, Position};
use advent_site::{Answers, notice_in, text};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context as _, Result, bail, ensure};
use serde::{Serialize, Serializer};

use crate::context::{Context, date_of};
use crate::params::Overrides;
use crate::terminal::plain;

/// The seed of the sample that a day runs on when it has no input.
pub const DEFAULT_SEED: u64 = 1;

/// Where an input comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    StandardInput,
    #[default]
    Sample,
}

impl Source {
    /// The file, or standard input for `-`.
    pub fn named(path: &Path) -> Self {
        if path == "-" { Self::StandardInput } else { Self::File(path.into()) }
    }

    /// The `--input` if there is one, else the user's own input, else the day's sample.
    pub fn choose(context: &Context, day: &Day, chosen: Option<&Path>) -> Self {
        match chosen {
            Some(path) => Self::named(path),
            None => context.inputs.input(date_of(day)).map_or(Self::Sample, Self::File),
        }
    }

    /// The answers that are stored for this input.
    pub fn answers(&self, context: &Context, day: &Day) -> Result<Answers> {
        match self {
            Self::File(path) => context.inputs.answers_for(date_of(day), path),
            Self::StandardInput | Self::Sample => Ok(Answers::default()),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::StandardInput => f.write_str("-"),
            Self::Sample => f.write_str("sample"),
        }
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Text as a parser gets it: `\n` between lines, and no blank line at either end.
pub struct Input {
    pub source: Source,
    pub text: String,
    /// The day's parameters that are changed for this input.
    pub settings: Settings,
    /// The blank lines dropped from the top, which positions in the file must count.
    skipped_lines: usize,
}

impl Input {
    pub fn for_day(day: &Day, source: Source, overrides: &Overrides) -> Result<Self> {
        let file = if let Source::File(path) = &source { Some(path.as_path()) } else { None };
        let settings = overrides.settings(day, file)?;
        Ok(Self { settings, ..Self::load(day, source)? })
    }

    fn load(day: &Day, source: Source) -> Result<Self> {
        if source != Source::Sample {
            return Self::read(source, day.trims_lines());
        }
        let date = date_of(day);
        let text = day.generate(DEFAULT_SEED, 1).with_context(|| {
            format!("{date} has no input and no sample; `fetch {} {}` gets it", date.year, date.day)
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

    fn clean(source: Source, raw: &str, trim_lines: bool) -> Result<Self> {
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
        let lines = raw.lines().map(|line| if trim_lines { line.trim_end() } else { line });
        let whole: String = lines.flat_map(|line| [line, "\n"]).collect();
        let skipped_lines = whole.len() - whole.trim_start_matches('\n').len();
        let text = whole.trim_matches('\n').into();
        Ok(Self { source, text, settings: Settings::default(), skipped_lines })
    }

    /// The error in one line, with the file and the position in it.
    pub fn describe(&self, error: &Error) -> String {
        match error.position() {
            Some(Position { line, column }) => {
                let line = line + self.skipped_lines;
                format!("{}, line {line}, column {column}: {}", self.source, error.message())
            }
            None => error.message().into(),
        }
    }

    /// The error with its line and a caret, for a terminal, if it has a position.
    pub fn annotate(&self, error: &Error) -> Option<String> {
        let Position { line, column } = error.position()?;
        let text = self.text.split('\n').nth(line.checked_sub(1)?)?;
        let start =
            text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| at);
        let end = start + text[start..].chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(text)
            .line_start(line + self.skipped_lines)
            .path(plain(&self.source))
            .annotation(AnnotationKind::Primary.span(start..end));
        let title = Level::ERROR.primary_title(plain(error.message()));
        Some(Renderer::styled().render(&[title.element(snippet)]))
    }
}
