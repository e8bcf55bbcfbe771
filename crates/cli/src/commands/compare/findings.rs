//! What `compare` found out about one day: the JSON line, and the same for people. Neither has an
//! answer to the player's own input.

use advent_puzzle::Part;
use advent_store::Date;
use anyhow::Result;
use serde::Serialize;

use super::counterexample::Counterexample;
use super::duel::{Trial, Verdict};
use crate::screen::terminal::{BAD, FAINT, GOOD, STRONG, duration, error, plain, print};

/// How much of a counterexample is shown.
const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 150;

#[derive(Default, Serialize)]
pub struct Findings {
    year: u16,
    day: u8,
    #[serde(skip)]
    title: String,
    part1: Option<Summary>,
    part2: Option<Summary>,
    micros: Option<Times>,
    pub counterexample: Option<Counterexample>,
    error: Option<String>,
}

#[derive(Serialize)]
struct Summary {
    /// The first failure, if there is one.
    verdict: Verdict,
    inputs: usize,
    failures: usize,
    /// The input of the first failure.
    source: Option<String>,
    /// Why there was no answer on it.
    cause: Option<String>,
}

/// The mean over the inputs that both solved.
#[derive(Serialize)]
struct Times {
    yours: f64,
    shipped: f64,
    ratio: f64,
    #[serde(skip)]
    includes_start: bool,
}

impl Findings {
    pub fn failed(Date { year, day }: Date, error: String) -> Self {
        Self { year, day, error: Some(error), ..Self::default() }
    }

    pub fn of(
        Date { year, day }: Date,
        title: &str,
        compared: &[Part],
        trials: &[Trial],
        is_command: bool,
    ) -> Self {
        let [part1, part2] =
            Part::BOTH.map(|part| compared.contains(&part).then(|| Summary::of(part, trials)));
        let micros = Times::of(trials, is_command);
        Self { year, day, title: title.into(), part1, part2, micros, ..Self::default() }
    }

    fn summaries(&self) -> impl Iterator<Item = (Part, &Summary)> {
        let both = Part::BOTH.into_iter().zip([&self.part1, &self.part2]);
        both.filter_map(|(part, summary)| Some((part, summary.as_ref()?)))
    }

    pub fn is_well(&self) -> bool {
        self.error.is_none() && self.summaries().all(|(_, it)| !it.verdict.is_failure())
    }

    pub fn has_compared(&self) -> bool {
        self.summaries().any(|(_, summary)| summary.inputs > 0)
    }

    pub fn print(&self, json: bool) -> Result<()> {
        if let Some(cause) = &self.error {
            error(format_args!("{}: {cause}", Date { year: self.year, day: self.day }));
        }
        if json {
            crate::screen::terminal::print_json(self)?;
        } else if self.error.is_none() {
            self.lines().iter().try_for_each(print)?;
        }
        Ok(())
    }

    fn lines(&self) -> Vec<String> {
        let Self { year, day, title, .. } = self;
        let mut lines = vec![format!("{STRONG}{year} day {day}: {}{STRONG:#}", plain(title))];
        lines.extend(self.summaries().map(|(part, it)| format!("  Part {part}: {}", it.words())));
        if let Some(Times { yours, shipped, ratio, includes_start }) = self.micros {
            let start = if includes_start { " with its start" } else { "" };
            let (yours, shipped) = (duration(yours), duration(shipped));
            lines.push(format!("  Time: {ratio:.2} × the shipped day's {FAINT}({yours}{start}, against {shipped}){FAINT:#}"));
        }
        if let Some(Counterexample { file, part, input, yours, shipped }) = &self.counterexample {
            lines.push(format!("\nThe smallest input found on which part {part} fails:\n"));
            for line in input.lines().take(MOST_LINES) {
                let more = if line.chars().count() > MOST_COLUMNS { "…" } else { "" };
                lines.push(format!("    {}{more}", plain(format_args!("{line:.MOST_COLUMNS$}"))));
            }
            let rest = input.lines().count().checked_sub(MOST_LINES).filter(|&rest| rest > 0);
            lines.extend(rest.map(|rest| format!("    {FAINT}and {rest} more lines{FAINT:#}")));
            lines.push(format!("\n  Yours:   {}\n  Shipped: {}\n", plain(yours), plain(shipped)));
            lines.push(format!("Saved as {}", plain(file)));
        }
        lines
    }
}

impl Summary {
    fn of(part: Part, trials: &[Trial]) -> Self {
        let of_part = || trials.iter().filter(|trial| trial.part == part);
        let failures = || of_part().filter(|trial| trial.verdict.is_failure());
        let first = failures().next();
        Self {
            verdict: first.or_else(|| of_part().next()).map_or(Verdict::Untested, |it| it.verdict),
            inputs: of_part().filter(|trial| trial.verdict != Verdict::Unsolved).count(),
            failures: failures().count(),
            source: first.map(|trial| trial.case.name.clone()),
            cause: first.filter(|it| it.verdict != Verdict::Differs).map(|it| it.yours.clone()),
        }
    }

    fn words(&self) -> String {
        let Self { inputs, failures, .. } = self;
        let all = format!("{inputs} input{}", if *inputs == 1 { "" } else { "s" });
        let failure = match self.verdict {
            Verdict::Agrees => return format!("{GOOD}✓{GOOD:#} agrees on {all}"),
            Verdict::Unsolved => return format!("{FAINT}unsolved{FAINT:#}"),
            Verdict::Untested => return format!("{FAINT}no input to compare on{FAINT:#}"),
            Verdict::Differs => "differs",
            Verdict::Crashes => "crashes",
            Verdict::Hangs => "hangs",
            Verdict::Silent => "gives no answer",
        };
        let source = plain(self.source.as_deref().unwrap_or_default());
        let cause =
            self.cause.as_ref().map_or_else(String::new, |it| format!("\n    {}", plain(it)));
        format!(
            "{BAD}✗{BAD:#} {failure} on {source} {FAINT}(fails {failures} of {all}){FAINT:#}{cause}"
        )
    }
}

impl Times {
    fn of(trials: &[Trial], includes_start: bool) -> Option<Self> {
        let timed: Vec<_> =
            trials.iter().filter_map(|it| Some((&it.case.name, it.micros?))).collect();
        let inputs = timed.chunk_by(|a, b| a.0 == b.0).count();
        let mean =
            |side: usize| timed.iter().map(|(_, micros)| micros[side]).sum::<f64>() / inputs as f64;
        let (yours, shipped) = (mean(0), mean(1));
        (shipped > 0.0).then_some(Self { yours, shipped, ratio: yours / shipped, includes_start })
    }
}
