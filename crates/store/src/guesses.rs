//! A day's `.guesses` file, and what it rules out.

use std::path::PathBuf;

use advent_puzzle::Part;
use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::number::{Number, repeats};
use crate::{file, text};

/// The longest wait that is believed, in seconds. Real ones are minutes.
pub const LONGEST_WAIT: u64 = 24 * 60 * 60;

/// The site's verdict, under its name in a `.guesses` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A star.
    Right,
    /// Wrong, with no hint.
    Wrong,
    /// Wrong, and the answer is lower.
    TooHigh,
    /// Wrong, and the answer is higher.
    TooLow,
    /// Not judged, because a cool-down was running.
    TooSoon,
    /// Not judged, because the part is solved or still locked.
    WrongLevel,
    /// The year's last star, which has no answer.
    Finished,
    /// No reply, or none that is understood.
    #[serde(other)]
    Unknown,
}

/// One line of the file.
#[derive(Serialize, Deserialize)]
pub struct Guess {
    /// In seconds since 1970.
    pub time: u64,
    /// 1 or 2.
    pub part: usize,
    /// What was sent.
    pub answer: String,
    /// What the site said.
    pub verdict: Verdict,
    /// The cool-down that began at `time`, in seconds.
    #[serde(default)]
    pub wait: u64,
}

/// Every answer that was sent for a day.
pub struct Guesses {
    path: PathBuf,
    /// The line that this process added.
    latest: Option<String>,
    earlier: Vec<Guess>,
}

impl Guesses {
    /// Reads the file. A missing one has no guesses.
    pub fn read(path: PathBuf) -> Result<Self> {
        let mut earlier = Vec::new();
        let text = text::read_file_or_nothing(&path)?;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            earlier.push(serde_json::from_str(line).map_err(|error| {
                let (path, column) = (path.display(), error.column());
                anyhow!(
                    "{path}, line {number}, column {column}: not a guess; mend or delete the line"
                )
            })?);
        }
        Ok(Self { path, latest: None, earlier })
    }

    /// Adds `guess` to the file, whose other lines stay as they are. A second call replaces it.
    pub fn record(&mut self, guess: &Guess) -> Result<()> {
        let line = serde_json::to_string(guess)?;
        file::update(&self.path, |text| {
            let mut lines: Vec<_> = text.lines().filter(|it| !it.trim().is_empty()).collect();
            match lines.iter_mut().rfind(|it| Some(**it) == self.latest.as_deref()) {
                Some(ours) => *ours = &line,
                None => lines.push(&line),
            }
            Ok(lines.join("\n") + "\n")
        })?;
        self.latest = Some(line);
        Ok(())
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
                Number::read(answer).zip(Number::read(earlier)).map(|(new, old)| new.compare(&old));
            let judgement = match verdict {
                Verdict::Wrong => "wrong",
                Verdict::TooHigh => "too high",
                Verdict::TooLow => "too low",
                _ => continue,
            };
            if repeats(answer, earlier) {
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

    /// When the site will judge an answer again. A guess from after `now`, in seconds, was dated by
    /// a wrong clock and tells nothing.
    pub fn end_of_cool_down(&self, now: u64) -> Moment {
        let last = self.earlier.last().filter(|guess| guess.wait > 0 && guess.time <= now);
        Moment::from_secs(last.map_or(0, |guess| guess.time + guess.wait.min(LONGEST_WAIT)))
    }
}
