//! `run`: answers and times.

use std::path::PathBuf;

use advent_puzzle::Part;
use anyhow::Result;
use clap::Args;

use crate::args::{Selection, part};
use crate::context::Context;
use crate::input::Source;
use crate::report::Report;
use crate::solve::Plan;

#[derive(Args)]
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
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Go through aoc-runner, as `cargo aoc` does
    #[arg(long, hide = true)]
    through_runner: bool,
}

impl Run {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let plan = Plan {
            part: self.part,
            solver: self.solver.clone(),
            through_runner: self.through_runner,
        };
        let mut all_well = true;
        for day in context.select(self.days)? {
            let source = Source::choose(context, day, self.input.as_deref());
            let report = Report::of_run(day, &source, &plan);
            if self.json {
                report.print_json()?;
            } else {
                let parts = self.part.map_or(Part::BOTH.into(), |only| vec![only]);
                report.print_answers(day.title(), &parts, &source.answers(context, day)?)?;
            }
            report.print_errors();
            all_well &= report.error.is_none();
        }
        Ok(all_well)
    }
}
