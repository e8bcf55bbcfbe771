//! `run`: answers and times.

mod listing;

use std::path::PathBuf;

use advent_puzzle::Part;
use advent_run::plan::Plan;
use advent_store::Answers;
use anyhow::{Result, ensure};
use clap::Args;

use self::listing::Listing;
use crate::args::params::{Overrides, reason_to_skip};
use crate::args::{Solvers, part};
use crate::context::Context;
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::memory::peak_bytes;
use crate::running::report::Report;
use crate::screen::terminal::warn;

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Run {
    #[command(flatten)]
    pub solvers: Solvers,
    /// Read this file, or standard input for `-` [default: your input, else a sample]
    #[arg(short, long, value_name = "FILE", requires = "day")]
    input: Option<PathBuf>,
    /// Run the stored examples, on the parts that they have answers for, and fail if one is wrong
    #[arg(short, long)]
    example: bool,
    /// Run this part alone
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    /// Use the alternative solver of this name, such as `plain`
    #[arg(long, value_name = "NAME", requires = "day")]
    solver: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Run every solver through aoc-runner, for `cargo aoc`
    #[arg(long, hide = true)]
    all_solvers: bool,
    /// Write the result to a file, for the process that started this one
    #[arg(long, hide = true)]
    report_to: Option<PathBuf>,
    /// Add this process's peak memory to that result
    #[arg(long, hide = true, requires = "report_to")]
    memory: bool,
}

impl Run {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let mut all_well = context.report_broken_days(self.json)?;
        let mut sources = 0;
        for day in &context.solvers(&self.solvers)? {
            for source in self.sources(context, day)? {
                all_well &= self.run(context, day, &source)?;
                sources += 1;
            }
        }
        ensure!(sources > 0 || !all_well, "there is no stored example; `read --save N` keeps one");
        Ok(all_well)
    }

    fn sources(&self, context: &Context, day: &ChosenDay) -> Result<Vec<Source>> {
        Ok(if self.example && self.input.is_none() {
            context.inputs.further_inputs(date_of(day))?.into_iter().map(Source::File).collect()
        } else {
            vec![Source::choose(&context.inputs, day, self.input.as_deref())]
        })
    }

    fn run(&self, context: &Context, day: &ChosenDay, source: &Source) -> Result<bool> {
        let is_for_people = !self.json && self.report_to.is_none();
        let stored = if is_for_people || self.example {
            source.answers(&context.inputs, day)?
        } else {
            Answers::default()
        };
        let main =
            Plan { part: self.part, solver: self.solver.clone(), through_runner: self.all_solvers };
        let main = if self.example { main.for_example(&stored.0) } else { main };
        let input = main
            .check(day)
            .map_err(Into::into)
            .and_then(|()| Input::for_day(day, source.clone(), &self.overrides));
        if let Some(reason) = reason_to_skip(&input).filter(|_| self.example) {
            warn(reason);
            return Ok(true);
        }
        let is_discreet = input.as_ref().is_ok_and(|input| context.must_hide(day, input));
        let listing = Listing { day, source, stored: &stored, is_discreet };
        for plan in main.with_alternatives(day, self.all_solvers) {
            let mut report = if is_for_people {
                listing.run(&input, &plan)?
            } else {
                Report::of_run(day, source, &input, &plan)
            };
            report.print_errors();
            let has_answer = |&part: &Part| plan.covers(part) && stored.0[part.index()].is_some();
            if self.example && Part::BOTH.iter().any(has_answer) {
                report.judge(&plan, &stored);
            }
            if let Some(path) = &self.report_to {
                report.peak_bytes = self.memory.then(peak_bytes).transpose()?;
                report.write_to(path)?;
            } else if self.json {
                report.print_json()?;
            }
            if report.error.is_some() {
                context.remind_of_params(day, source);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
