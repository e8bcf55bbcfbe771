//! `bench`: repeated timing.

mod chart;
mod measure;
mod readme;
mod saved;

use std::path::PathBuf;
use std::time::Duration;

use advent_puzzle::Part;
use advent_run::plan::{Micros, Plan};
use anyhow::{Result, bail, ensure};
use clap::Args;

use self::measure::Timing;
use self::readme::Readme;
use self::saved::Saved;
use crate::args::params::Overrides;
use crate::args::{Solvers, part};
use crate::context::Context;
use crate::running::child_process::{self, Ending};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::Source;
use crate::running::invocation::Invocation;
use crate::running::memory;
use crate::screen::table;
use crate::screen::terminal::{print, progress};
use crate::screen::viewing::path_ending_in;

const LONGEST_RUN: Duration = Duration::from_hours(1);

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Bench {
    #[command(flatten)]
    pub solvers: Solvers,
    /// Time this file; several run in rotation [default: your input, else a sample]
    #[arg(short, long, value_name = "FILE", requires = "day")]
    input: Vec<PathBuf>,
    /// Time the parse and this part alone
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    /// Use the alternative solver of this name, such as `plain`
    #[arg(long, value_name = "NAME", requires = "day")]
    solver: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Keep these times, so that a later `bench` shows the change against them
    #[arg(long)]
    save: bool,
    /// Also write a table, times.md, and a chart, times.svg, into this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Rewrite the table of your stars and times in this file [default: your README.md]
    #[arg(long, value_name = "FILE", requires = "mine", value_parser = path_ending_in(&["md", "markdown"]))]
    #[arg(conflicts_with_all = ["input", "part", "solver", "assignments"])]
    #[allow(clippy::option_option, reason = "it is how clap takes a value that may be left out")]
    readme: Option<Option<PathBuf>>,
    /// Also show each day's peak memory, from one more run in a process of its own
    #[arg(long)]
    memory: bool,
    /// Print one JSON object a day
    #[arg(long)]
    json: bool,
    /// Time every solver, for `cargo aoc bench`
    #[arg(long, hide = true)]
    all_solvers: bool,
}

impl Bench {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        self.memory.then(memory::peak_bytes).transpose()?;
        let saved = Saved::read(&context.inputs)?;
        let days = context.solvers(&self.solvers)?;
        let readme = self.readme.clone().map(Readme::open).transpose()?;
        let all_compile = context.report_broken_days(self.json)?;
        let main = Plan { part: self.part, solver: self.solver.clone(), through_runner: false };
        let mut timings = Vec::new();
        let bar = progress(days.len() as u64);
        for day in &days {
            bar.set_message(date_of(day).to_string());
            let (plans, sources) =
                (main.with_alternatives(day, self.all_solvers), self.sources(context, day));
            for plan in &plans {
                let mut timing = Timing::measure(day, &sources, &self.overrides, plan);
                if self.memory && timing.succeeded() {
                    timing.report.peak_bytes = self.peak_bytes(context, day, &sources, plan)?;
                }
                timings.push(timing);
            }
            bar.inc(1);
        }
        drop(bar);
        if self.save {
            Saved::add(&context.inputs, &timings)?;
        }
        if let Some(folder) = &self.report {
            chart::write(folder, &timings)?;
        }
        if let Some(readme) = readme {
            readme.update(&context.inputs, self.solvers.days, &timings, &context.globals.broken)?;
        }
        if self.json {
            timings.iter().try_for_each(|timing| timing.report.print_json())?;
        } else {
            print_table(&timings, &saved)?;
        }
        for timing in &timings {
            timing.report.print_errors();
        }
        Ok(all_compile && timings.iter().all(Timing::succeeded))
    }

    /// The most that any of the inputs takes.
    fn peak_bytes(
        &self,
        context: &Context,
        day: &ChosenDay,
        sources: &[Source],
        plan: &Plan,
    ) -> Result<Option<u64>> {
        let invocation = Invocation::run(date_of(day), &context.globals)
            .flag("memory", true)
            .option("part", plan.part.map(|part| part.to_string()))
            .option("solver", &plan.solver)
            .overrides(&self.overrides);
        let peak = |source: &Source| {
            ensure!(*source != Source::StandardInput, "`--memory` needs the input in a file");
            match child_process::run(invocation.clone(), source, LONGEST_RUN)? {
                Ending::Reported(report) => Ok(report.peak_bytes),
                _ => bail!("{} did not end when it ran alone", date_of(day)),
            }
        };
        sources.iter().try_fold(None, |most, source| Ok(most.max(peak(source)?)))
    }

    fn sources(&self, context: &Context, day: &ChosenDay) -> Vec<Source> {
        if self.input.is_empty() {
            return vec![Source::choose(&context.inputs, day, None)];
        }
        self.input.iter().map(|path| Source::choose(&context.inputs, day, Some(path))).collect()
    }
}

fn print_table(timings: &[Timing], saved: &Saved) -> Result<()> {
    let has_changes = timings.iter().any(|timing| saved.change(timing).is_some());
    let peak = memory::heading(timings.iter().map(|timing| &timing.report));
    let after: Vec<_> =
        peak.into_iter().chain(["", if has_changes { "Against saved" } else { "" }]).collect();
    let mut table = table::with_times(&["Day", "Title"], &after);
    for timing @ Timing { title, report, .. } in timings {
        let last =
            if timing.succeeded() { saved.change(timing) } else { Some(table::text("failed")) };
        let cells = [table::text(report.date()), table::text(title)]
            .into_iter()
            .chain(table::times(report.micros))
            .chain(peak.map(|_| memory::cell(report)));
        table.add_row(cells.chain([table::sample_mark(&report.source)]).chain(last));
    }
    if timings.windows(2).any(|pair| pair[0].report.date() != pair[1].report.date()) {
        let all: Vec<_> = timings.iter().map(|timing| timing.report.micros).collect();
        let totals = table::times(Micros::reduce(&all, |times| times.iter().sum()));
        table.add_row(["Total", ""].map(table::text).into_iter().chain(totals));
    }
    Ok(print(table.trim_fmt())?)
}
