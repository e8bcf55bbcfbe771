//! A run as people read it: a heading, then each part's line as soon as that part ends.

use advent_puzzle::Part;
use advent_run::plan::Plan;
use advent_run::words::shortened;
use advent_store::Answers;
use anyhow::Result;

use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::report::Report;
use crate::screen::terminal::{BAD, FAINT, GOOD, NOTICE, STRONG, duration, plain, print};
use crate::script::Echo;

pub struct Listing<'a> {
    pub day: &'a ChosenDay,
    pub source: &'a Source,
    pub stored: &'a Answers,
    /// Leave out the answers that are not stored.
    pub is_discreet: bool,
}

impl Listing<'_> {
    pub fn run(&self, input: &Result<Input>, plan: &Plan) -> Result<Report> {
        let Self { day, source, .. } = *self;
        let style = if *source == Source::Sample { NOTICE } else { FAINT };
        let owner = if day.is_mine { ", your solver" } else { "" };
        print(format_args!(
            "{STRONG}{} day {}: {}{STRONG:#} {style}({}{owner}){style:#}",
            day.year(),
            day.number(),
            plain(day.title_under(plan)),
            plain(source)
        ))?;
        let Ok(loaded) = input else { return Ok(Report::of_run(day, source, input, plan)) };
        let outcome = day.run_with(plan, loaded, Echo::Shown, |part, answer, micros| {
            // If this cannot be written, nor can the times below, and that is reported.
            let _ = self.line(part, answer, micros).map(print);
        });
        let report = Report::of_outcome(day, loaded, outcome);
        if report.error.is_none() {
            let (parse, total) = (duration(report.micros.parse), duration(report.micros.total));
            let words = match day.script {
                Some(_) => format!("Total {total}, with the program's start"),
                None => format!("Parse {parse}, total {total}"),
            };
            print(format_args!("  {FAINT}{words}{FAINT:#}"))?;
        }
        Ok(report)
    }

    fn line(&self, part: Part, answer: Option<&str>, micros: f64) -> Option<String> {
        let Some(answer) = answer else {
            let exists = part == Part::One || !date_of(self.day).is_last();
            return exists.then(|| format!("  Part {part}: {FAINT}unsolved{FAINT:#}"));
        };
        let gap = if answer.contains('\n') { "\n" } else { " " };
        let shown = format!(
            "{gap}{}",
            plain(if self.day.script.is_some() { shortened(answer) } else { answer.into() })
        );
        let words = match &self.stored.0[part.index()] {
            Some(right) if right == answer => format!("{shown} {GOOD}✓{GOOD:#}"),
            Some(right) => format!("{shown} {BAD}✗ stored: {}{BAD:#}", plain(right)),
            None if self.is_discreet => format!(" {FAINT}hidden; --shipped shows it{FAINT:#}"),
            None => shown,
        };
        Some(format!("  Part {part}:{words}  {FAINT}{}{FAINT:#}", duration(micros)))
    }
}
