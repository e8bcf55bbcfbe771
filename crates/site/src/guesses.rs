//! A day's `.guesses` file, and what it rules out.

use std::num::IntErrorKind;
use std::path::PathBuf;

use advent_puzzle::Part;
use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::verdict::LONGEST_WAIT;
use crate::{Verdict, store, text};

/// One line of the file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Guess {
    /// In seconds since 1970.
    pub time: u64,
    pub part: usize,
    pub answer: String,
    pub verdict: Verdict,
    /// The cool-down that began at `time`, in seconds.
    #[serde(default)]
    pub wait: u64,
}

pub(crate) struct Guesses {
    path: PathBuf,
    /// As read, so that keys from a later release are written back.
    lines: Vec<String>,
    earlier: Vec<Guess>,
}

impl Guesses {
    pub fn read(path: PathBuf) -> Result<Self> {
        let (mut lines, mut earlier) = (Vec::new(), Vec::new());
        let text = text::read_file_or_nothing(&path)?;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            earlier.push(serde_json::from_str(line).map_err(|error| {
                let (path, column) = (path.display(), error.column());
                anyhow!(
                    "{path}, line {number}, column {column}: not a guess; mend or delete the line"
                )
            })?);
            lines.push(format!("{line}\n"));
        }
        Ok(Self { path, lines, earlier })
    }

    /// Writes the file as it was read, with `guess` at the end. A second call replaces that guess.
    pub fn write_with(&self, guess: &Guess) -> Result<()> {
        store::replace(&self.path, self.lines.concat() + &serde_json::to_string(guess)? + "\n")
    }

    fn of_part(&self, part: Part) -> impl Iterator<Item = &Guess> {
        self.earlier.iter().filter(move |guess| guess.part == part.index() + 1)
    }

    /// The guess that was right.
    pub fn accepted(&self, part: Part) -> Option<String> {
        Some(self.of_part(part).find(|guess| guess.verdict == Verdict::Right)?.answer.clone())
    }

    /// Refuses an answer that earlier verdicts show to be wrong.
    pub fn ensure_possible(&self, part: Part, answer: &str) -> Result<()> {
        for Guess { answer: earlier, verdict, .. } in self.of_part(part) {
            let order =
                number(answer).zip(earlier.parse::<i128>().ok()).map(|(new, old)| new.cmp(&old));
            let judgement = match verdict {
                Verdict::Wrong => "wrong",
                Verdict::TooHigh => "too high",
                Verdict::TooLow => "too low",
                _ => continue,
            };
            if answer == earlier {
                bail!("{answer} was tried before, and is {judgement}");
            }
            if order.is_some_and(|order| match verdict {
                Verdict::TooHigh => order.is_ge(),
                Verdict::TooLow => order.is_le(),
                _ => false,
            }) {
                bail!("{answer} is {judgement}, because {earlier} was");
            }
        }
        Ok(())
    }

    /// When the site will judge an answer again.
    pub fn end_of_cool_down(&self) -> Moment {
        let last = self.earlier.last().filter(|guess| guess.wait > 0);
        let end = last.map(|guess| guess.time.saturating_add(guess.wait.min(LONGEST_WAIT)));
        Moment::from_secs(end.unwrap_or(0))
    }
}

/// A whole number. One that is too long to hold is still past every bound.
fn number(text: &str) -> Option<i128> {
    match text.parse::<i128>().map_err(|error| *error.kind()) {
        Err(IntErrorKind::PosOverflow) => Some(i128::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i128::MIN),
        parsed => parsed.ok(),
    }
}
