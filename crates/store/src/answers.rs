//! An `.answers` file: a line a part.

use std::path::Path;

use advent_puzzle::Part;
use anyhow::Result;

use crate::{file, text};

/// The accepted answer to each part, where it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers(pub [Option<String>; 2]);

impl Answers {
    /// Reads an `.answers` file. A missing one knows nothing.
    pub fn read(path: &Path) -> Result<Self> {
        let text = text::read_file_or_nothing(path)?;
        let mut lines = text.lines().map(str::trim);
        Ok(Self([(); 2].map(|()| lines.next().filter(|line| !line.is_empty()).map(Into::into))))
    }

    /// Sets one part's line in an `.answers` file, and keeps every other line.
    pub fn record(path: &Path, part: Part, answer: &str) -> Result<()> {
        file::update(path, |text| {
            let mut lines: Vec<_> = text.trim_end().lines().collect();
            lines.resize(lines.len().max(part.index() + 1), "");
            lines[part.index()] = answer;
            Ok(lines.join("\n") + "\n")
        })
    }
}
