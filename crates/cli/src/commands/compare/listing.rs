//! The findings on a terminal, with what to do next.

use advent_run::compare::{Findings, Line, Note, Summary, Tone, Verdict};
use advent_run::words::duration;
use advent_store::Date;
use anstyle::Style;
use anyhow::Result;
use comfy_table::Cell;

use crate::screen::table;
use crate::screen::terminal::{
    BAD, FAINT, GOOD, NOTICE, STRONG, error, note, plain, print, print_json, wrapped,
};
use crate::script::tips;

pub struct Listing {
    pub title: String,
    pub is_script: bool,
    pub findings: Findings,
}

impl Listing {
    pub fn failed(Date { year, day }: Date, error: String) -> Self {
        let findings = Findings { year, day, error: Some(error), ..Findings::default() };
        Self { title: String::new(), is_script: false, findings }
    }

    fn date(&self) -> Date {
        Date { year: self.findings.year, day: self.findings.day }
    }

    pub fn print(&self, json: bool) -> Result<()> {
        let findings @ Findings { year, day, .. } = &self.findings;
        if let Some(cause) = &findings.error {
            error(format_args!("{}: {cause}", self.date()));
        }
        if json {
            print_json(findings)?;
        } else if findings.error.is_none() {
            print(format_args!("{STRONG}{year} day {day}: {}{STRONG:#}", plain(&self.title)))?;
            findings.lines().iter().map(styled).try_for_each(print)?;
            if let Some(file) = findings.counterexample.as_ref().and_then(|it| it.file.as_ref()) {
                print(format_args!("{FAINT}Saved as {}{FAINT:#}", plain(file)))?;
            }
        }
        let is_wanted = |it: &&Note| !json || **it != Note::CouldTryHarder;
        for words in findings.notes.iter().filter(is_wanted).map(|it| self.words(it)) {
            note(wrapped(&plain(words), "", ""));
        }
        Ok(())
    }

    fn words(&self, note: &Note) -> String {
        let Date { year, day } = self.date();
        match note {
            Note::AlwaysCrashes(cause) if self.is_script => {
                format!("tip: {}", tips::for_crash(cause).unwrap_or_else(|| {
                    format!("your solver fails on every input; `run {year} {day}` shows all that it prints. And {}", tips::FILE_ARGUMENT)
                }))
            }
            Note::AlwaysCrashes(_) => format!("Your solver fails on every input, so none is shown. `run {year} {day} --debug` shows where."),
            Note::Silent => format!("tip: {}", tips::SILENT),
            Note::SameAnswer if self.is_script => format!("tip: {}", tips::SAME_ANSWER),
            Note::SameAnswer => "Your solver gives the same answer for every input, so none is shown.".into(),
            Note::TooSlow(part) if self.findings.is_against_shipped => format!(
                "Part {part} may need a faster idea: `hint {year} {day} --part {part}` points the way. To wait longer, use --timeout."
            ),
            Note::TooSlow(part) => format!("To wait longer for part {part}, use --timeout."),
            Note::OnlySaved(file) => format!(
                "Your solver fails only a counterexample that was saved earlier. If real inputs are not like it, delete {file} to drop it."
            ),
            Note::FixedSize => "Your solver fails on small inputs even where it is right on large ones. It seems to count on a real input's size, so no small input is used.".into(),
            Note::NeverRight => "Your solver was right on no input at all. If it counts on a real input's size, this input may show only that.".into(),
            Note::WouldSpoil => "No input is shown, as each one that was found would give your answer away.".into(),
            Note::CouldTryHarder => "--thorough also tries this day's traps and small samples.".into(),
        }
    }
}

fn styled(Line { tone, text }: &Line) -> String {
    let (indent, style) = match tone {
        Tone::Good => ("", GOOD),
        Tone::Mild => ("", NOTICE),
        Tone::Bad => ("", BAD),
        Tone::Faint => ("", FAINT),
        Tone::Input => ("    ", Style::new()),
        Tone::Plain => ("", Style::new()),
    };
    format!("{indent}{style}{}{style:#}", plain(text))
}

/// A row for each day, with the player's slowest first.
pub fn print_summary(all: &[Listing]) -> Result<()> {
    let time = |listing: &Listing| {
        let timed_out = listing
            .findings
            .summaries()
            .any(|(_, it)| matches!(it.verdict, Verdict::Slow | Verdict::Hangs));
        if timed_out {
            f64::INFINITY
        } else {
            listing.findings.micros.map_or(0.0, |times| times.yours)
        }
    };
    let mut all: Vec<_> = all.iter().collect();
    all.sort_by(|a, b| time(b).total_cmp(&time(a)));
    let mut table =
        table::with_headings(&["Day", "Title", "Part 1", "Part 2", "Your time", "Ratio"]);
    for listing @ Listing { title, findings, .. } in all {
        let verdicts = match findings.error {
            Some(_) => [table::styled("failed", BAD), table::text("")],
            None => {
                [&findings.part1, &findings.part2].map(|summary| verdict_cell(summary.as_ref()))
            }
        };
        let times = findings.micros.filter(|_| time(listing).is_finite());
        let times = times.map_or(["-".into(), "-".into()], |it| {
            [duration(it.yours), format!("{:.1} ×", it.ratio)]
        });
        let names = [table::text(listing.date()), table::text(title)];
        table.add_row(names.into_iter().chain(verdicts).chain(times.map(table::right)));
    }
    Ok(print(format_args!("\n{}", table.trim_fmt()))?)
}

fn verdict_cell(summary: Option<&Summary>) -> Cell {
    let Some(Summary { verdict, own, .. }) = summary else { return table::text("") };
    let name = format!("{verdict:?}").to_lowercase();
    match verdict {
        Verdict::Agrees => table::styled("✓ agrees", GOOD),
        Verdict::Unsolved | Verdict::Untested => table::text(name),
        _ if *own == Some(Verdict::Agrees) => table::styled("✓ on yours only", NOTICE),
        _ => table::styled(format_args!("✗ {name}"), BAD),
    }
}
