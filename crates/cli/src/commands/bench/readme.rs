//! A marked table of stars and times in the player's README. It holds no answer.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use advent_store::{Answers, Date, Inputs, calendar, file, text};
use anyhow::{Context, Result, bail, ensure};

use super::Timing;
use super::chart::escape;
use crate::args::Selection;
use crate::running::input::Source;
use crate::screen::terminal::{duration, note, plain};
use crate::script::Project;

const START: &str = "<!-- advent: table -->";
const END: &str = "<!-- advent: end -->";
const HEADINGS: &str =
    "| Day | Title | Stars | Part 1 | Part 2 | Total |\n|---|---|---|--:|--:|--:|";
const STAR: &str = "⭐";

pub struct Readme(PathBuf);

impl Readme {
    /// Fails before the timing, if the file could not take the table after it.
    pub fn open(chosen: Option<PathBuf>) -> Result<Self> {
        let path = chosen.unwrap_or_else(|| players_folder().unwrap_or_default().join("README.md"));
        file::ensure_writable(&path)?;
        let readme = Self(path);
        readme.read()?;
        Ok(readme)
    }

    /// The text exactly as it is, and the place of the table with its marks.
    fn read(&self) -> Result<(String, Option<Range<usize>>)> {
        let read = || {
            if !file::is_present(&self.0) {
                return Ok((String::new(), None));
            }
            let limit = text::MOST_BYTES;
            ensure!(
                self.0.metadata()?.len() <= limit as u64,
                "it is over the limit of {} MiB",
                limit >> 20
            );
            let text = fs::read_to_string(&self.0)?;
            let place = match (&marks(&text, START)[..], &marks(&text, END)[..]) {
                ([], []) => None,
                ([start], [end]) if start < end => Some(*start..end + END.len()),
                _ => bail!("it should have one line `{START}`, and one line `{END}` after it"),
            };
            Ok((text, place))
        };
        read().with_context(|| format!("cannot put a table in {}", self.0.display()))
    }

    /// Rewrites the rows of the `selected` days. Those of other days stay, as does that of a day that
    /// failed.
    pub fn update(
        &self,
        inputs: &Inputs,
        selected: Selection,
        timings: &[Timing],
        broken: &[Date],
    ) -> Result<()> {
        let (mut text, place) = self.read()?;
        let old = text[place.clone().unwrap_or_default()].lines();
        let mut rows: BTreeMap<_, _> =
            old.filter_map(|row| Some((date_of_row(row)?, row.to_owned()))).collect();
        let is_there = |date: &Date| {
            broken.contains(date) || timings.iter().any(|it| it.report.date() == *date)
        };
        rows.retain(|date, _| !selected.covers(*date) || is_there(date));
        for timing in timings.iter().filter(|timing| timing.succeeded()) {
            rows.insert(timing.report.date(), row(inputs, timing)?);
        }
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let table = table(&rows.into_values().collect::<Vec<_>>()).replace('\n', line_end);
        if let Some(place) = place {
            text.replace_range(place, &table);
        } else {
            let gap = if text.is_empty() { 0 } else { 2 - usize::from(text.ends_with('\n')) };
            text.extend([&line_end.repeat(gap), &table, line_end]);
        }
        file::replace(&self.0, text)?;
        note(format_args!("The table of stars and times is in {}", plain(self.0.display())));
        Ok(())
    }
}

/// The folder of `advent.toml`, else a checkout's `mine/`, as the checkout's own README is Advent's.
fn players_folder() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let mine =
        || here.ancestors().map(|it| it.join("mine")).find(|it| it.join("Cargo.toml").is_file());
    Project::nearest_file().map(|file| file.with_file_name("")).or_else(mine)
}

/// Where `mark` stands on a line of its own.
fn marks(text: &str, mark: &str) -> Vec<usize> {
    let is_alone = |&at: &usize| {
        let before = text[..at].rsplit('\n').next().unwrap_or_default();
        let after = text[at + mark.len()..].lines().next().unwrap_or_default();
        before.trim_start_matches('\u{feff}').trim().is_empty() && after.trim().is_empty()
    };
    text.match_indices(mark).map(|(at, _)| at).filter(is_alone).collect()
}

fn row(inputs: &Inputs, timing: &Timing) -> Result<String> {
    let (date, micros) = (timing.report.date(), timing.report.micros);
    // A sample's time would pass for the real input's.
    let is_real = timing.report.source != Source::Sample;
    let time = |micros| if is_real && micros > 0.0 { duration(micros) } else { "-".into() };
    let [first, second] =
        if timing.has_part_times { [micros.part1, micros.part2] } else { [0.0; 2] };
    let times = [first, second, micros.total].map(time).join(" | ");
    let title = escape(timing.title.trim_end_matches(" (yours)"));
    let link = format!("https://adventofcode.com/{}/day/{}", date.year, date.day);
    Ok(format!("| [{date}]({link}) | {title} | {} | {times} |", STAR.repeat(stars(inputs, date)?)))
}

/// A year's last star has no answer, and comes with all the others.
fn stars(inputs: &Inputs, date: Date) -> Result<usize> {
    let is_solved = |date| matches!(inputs.unwon_part(date), Ok(None));
    if date.is_last() && calendar::days_of(date.year).all(is_solved) {
        return Ok(2);
    }
    Ok(Answers::read(&inputs.answers_file(date))?.0.iter().flatten().count())
}

fn table(rows: &[String]) -> String {
    let column = |index| rows.iter().filter_map(move |row| row.split('|').nth(index));
    let stars: usize = column(3).map(|cell| cell.matches(STAR).count()).sum();
    let micros: f64 = column(6).filter_map(micros_of).sum();
    let time = if micros > 0.0 { duration(micros) } else { "-".into() };
    let total = format!("| **Total** | | **{stars}** | | | **{time}** |");
    let lines = [START, "", HEADINGS].into_iter().chain(rows.iter().map(String::as_str));
    lines.chain([&total, "", END]).collect::<Vec<_>>().join("\n")
}

fn date_of_row(row: &str) -> Option<Date> {
    let (year, day) = row.strip_prefix("| [")?.split_once(']')?.0.split_once('/')?;
    Some(Date { year: year.parse().ok()?, day: day.parse().ok()? })
}

/// The reverse of [`duration`].
fn micros_of(cell: &str) -> Option<f64> {
    let (number, unit) = cell.trim().split_once(' ')?;
    let (_, factor) = [("µs", 1.0), ("ms", 1e3), ("s", 1e6)].into_iter().find(|it| it.0 == unit)?;
    Some(number.parse::<f64>().ok()? * factor)
}
