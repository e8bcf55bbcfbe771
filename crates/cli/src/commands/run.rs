//! `run`: answers and times.

use std::path::PathBuf;

use advent_puzzle::Part;
use anyhow::Result;
use clap::Args;

use crate::args::{Selection, part};
use crate::context::Context;
use crate::input::{Input, Source};
use crate::params::Overrides;
use crate::report::Report;
use crate::solve::Plan;

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Run {
    #[command(flatten)]
    pub days: Selection,
    /// Read this file, or standard input for `-` [default: your input, else a sample]
    #[arg(short, long, value_name = "FILE", requires = "day")]
    input: Option<PathBuf>,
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
    /// Write the result to a file, for `run-all`
    #[arg(long, hide = true)]
    report_to: Option<PathBuf>,
}

impl Run {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let main =
            Plan { part: self.part, solver: self.solver.clone(), through_runner: self.all_solvers };
        let mut all_well = context.report_broken_days(self.json)?;
        for day in context.select(self.days)? {
            let source = Source::choose(context, day, self.input.as_deref());
            let input =
                main.check(day).and_then(|()| Input::for_day(day, source.clone(), &self.overrides));
            for plan in main.with_alternatives(day, self.all_solvers) {
                let report = Report::of_run(day, &source, &input, &plan);
                if let Some(path) = &self.report_to {
                    report.write_to(path)?;
                } else if self.json {
                    report.print_json()?;
                } else {
                    report.print_answers(day, &plan, &source.answers(context, day)?)?;
                }
                report.print_errors();
                if report.error.is_some() {
                    all_well = false;
                    break;
                }
            }
        }
        Ok(all_well)
    }
}
