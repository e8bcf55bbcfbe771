//! `run-all`: every day in a table, each from a process of its own.

use std::sync::mpsc;
use std::time::Duration;

use advent_puzzle::Part;
use advent_run::plan::Micros;
use advent_store::{Answers, Date};
use anyhow::{Result, bail};
use clap::{Args, value_parser};
use comfy_table::Cell;

use crate::args::Solvers;
use crate::commands::fetch::Missing;
use crate::context::Context;
use crate::running::child_process::{self, Ending};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::Source;
use crate::running::invocation::Invocation;
use crate::running::memory;
use crate::running::report::Report;
use crate::screen::table;
use crate::screen::terminal::{BAD, FAINT, GOOD, note, print, progress};

#[derive(Args)]
pub struct RunAll {
    #[command(flatten)]
    pub solvers: Solvers,
    /// Fail a day that runs longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// Do not fetch missing inputs
    #[arg(long)]
    offline: bool,
    /// Also show each day's peak memory
    #[arg(long)]
    memory: bool,
    /// Print one JSON object a day
    #[arg(long)]
    json: bool,
}

struct Row {
    title: String,
    /// Whether to leave out the answers that are not stored.
    is_discreet: bool,
    report: Report,
    stored: Answers,
}

impl RunAll {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let days = context.solvers(&self.solvers)?;
        self.memory.then(memory::peak_bytes).transpose()?;
        let broken = |report| Row {
            title: "(does not compile)".into(),
            is_discreet: false,
            report,
            stored: Answers::default(),
        };
        let mut rows: Vec<_> = context.broken_days().map(broken).collect();
        rows.extend(self.rows(context, &days));
        rows.sort_by_key(|row| row.report.date());
        if self.json {
            rows.iter().try_for_each(|row| row.report.print_json())?;
        } else {
            print_table(&rows)?;
            let hides = |row: &Row, part| {
                row.is_discreet
                    && row.report.answer(part).is_some()
                    && row.stored.0[part.index()].is_none()
            };
            if rows.iter().any(|row| Part::BOTH.into_iter().any(|part| hides(row, part))) {
                note(
                    "A shipped day's answer is hidden until you win its star; --shipped shows it.",
                );
            }
        }
        for row in &rows {
            row.report.print_errors();
        }
        let failed = rows.iter().filter(|row| row.report.error.is_some()).count();
        let samples = rows.iter().filter(|row| row.report.source == Source::Sample).count();
        note(format_args!(
            "Days: {}, failed: {failed}, on a generated sample and not your input: {samples}",
            rows.len()
        ));
        Ok(failed == 0)
    }

    /// The days that have their inputs run first, while the others' are fetched.
    fn rows(&self, context: &Context, days: &[ChosenDay]) -> Vec<Row> {
        let wanted = days.iter().filter(|_| !self.offline).map(|day| date_of(day));
        let missing = Missing::among(&context.inputs, wanted);
        let (awaited, ready): (Vec<_>, Vec<_>) =
            days.iter().partition(|day| missing.contains(date_of(day)));
        let bar = progress(days.len() as u64);
        bar.enable_steady_tick(Duration::from_millis(250));
        let row = |day: &ChosenDay| {
            bar.set_message(date_of(day).to_string());
            let row = self.row(context, day);
            bar.inc(1);
            row
        };
        std::thread::scope(|scope| {
            let (arrived, arrivals) = mpsc::channel();
            let (missing, bar) = (&missing, &bar);
            scope.spawn(move || missing.fetch(bar, || _ = arrived.send(())));
            // Once fetching has failed, the channel is closed and the rest run on samples.
            let fetched = awaited.into_iter().inspect(|_| _ = arrivals.recv());
            ready.into_iter().chain(fetched).map(row).collect()
        })
    }

    fn row(&self, context: &Context, day: &ChosenDay) -> Row {
        let (date, source) = (date_of(day), Source::choose(&context.inputs, day, None));
        let run = || {
            anyhow::Ok((
                source.answers(&context.inputs, day)?,
                self.run_apart(context, date, &source)?,
            ))
        };
        let failed =
            |error| (Answers::default(), Report::failed(date, &source, &format!("{error:#}")));
        let (stored, mut report) = run().unwrap_or_else(failed);
        for part in Part::BOTH {
            if let (Some(false), Some(right)) =
                (report.agrees(part, &stored), &stored.0[part.index()])
            {
                report.add_error(
                    &format!("part {part} differs from the stored answer, {right}"),
                    None,
                );
            }
        }
        let title = table::owned_title(day.title(), day);
        Row { title, is_discreet: context.would_spoil(day, &source), report, stored }
    }

    fn run_apart(&self, context: &Context, date: Date, source: &Source) -> Result<Report> {
        let invocation = Invocation::run(date, &context.globals).flag("memory", self.memory);
        match child_process::run(invocation, source, Duration::from_secs(self.timeout.into()))? {
            Ending::Reported(report) => Ok(*report),
            Ending::TimedOut => {
                bail!("timed out after {} s; --timeout allows longer", self.timeout)
            }
            Ending::Stopped(status) => {
                bail!("the day stopped ({status}); `run {} {}` shows why", date.year, date.day)
            }
        }
    }
}

fn print_table(rows: &[Row]) -> Result<()> {
    let peak = memory::heading(rows.iter().map(|row| &row.report));
    let after: Vec<_> = peak.into_iter().chain([""]).collect();
    let mut table = table::with_times(&["Day", "Title", "Answer 1", "Answer 2"], &after);
    for row @ Row { title, report, .. } in rows {
        let names = [table::text(report.date()), table::text(title)];
        let answers = Part::BOTH.map(|part| answer_cell(row, part));
        let cells = names.into_iter().chain(answers).chain(table::times(report.micros));
        table.add_row(
            cells
                .chain(peak.map(|_| memory::cell(report)))
                .chain([table::sample_mark(&report.source)]),
        );
    }
    let all: Vec<_> = rows.iter().map(|row| row.report.micros).collect();
    let totals = table::times(Micros::reduce(&all, |times| times.iter().sum()));
    let cells = ["Total", "", "", ""].map(table::text).into_iter().chain(totals);
    table.add_row(cells);
    Ok(print(table.trim_fmt())?)
}

fn answer_cell(Row { report, stored, is_discreet, .. }: &Row, part: Part) -> Cell {
    match (report.answer(part), report.agrees(part, stored)) {
        (Some(answer), Some(true)) => table::styled(format_args!("✓ {answer}"), GOOD),
        (Some(answer), Some(false)) => table::styled(format_args!("✗ {answer}"), BAD),
        (Some(_), None) if *is_discreet => table::styled("hidden", FAINT),
        (Some(answer), None) => table::text(answer),
        (None, _) if !report.has(part) => table::text(""),
        (None, _) if report.error.is_some() => table::styled("failed", BAD),
        (None, _) => table::styled("unsolved", FAINT),
    }
}
