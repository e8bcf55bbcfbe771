//! `bench`: repeated timing.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use advent_puzzle::{Day, Part};
use anyhow::Result;
use clap::Args;

use crate::args::{Selection, part};
use crate::context::{Context, date_of};
use crate::input::{Input, Source};
use crate::report::Report;
use crate::solve::{Micros, Plan};
use crate::terminal::{duration, print};

const TIME_PER_DAY: Duration = Duration::from_millis(300);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 2000;

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    pub days: Selection,
    /// Time this file; several run in rotation [default: your input, else a sample]
    #[arg(short, long, value_name = "FILE", requires = "day")]
    input: Vec<PathBuf>,
    /// Time the parse and this part alone
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    /// Use the alternative solver of this name, such as `plain`
    #[arg(long, value_name = "NAME", requires = "day")]
    solver: Option<String>,
    /// Print one JSON object a day
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let mut all_well = true;
        for day in context.select(self.days)? {
            let mut sources: Vec<_> =
                self.input.iter().map(|path| Source::choose(context, day, Some(path))).collect();
            if sources.is_empty() {
                sources.push(Source::choose(context, day, None));
            }
            let report = self.measure(day, &sources).unwrap_or_else(|error| {
                Report::failed(date_of(day), &sources[0], &format!("{error:#}"))
            });
            if self.json {
                report.print_json()?;
            } else {
                let Micros { parse, part1, part2, total } = report.micros;
                print(format_args!(
                    "{} {}",
                    report.date(),
                    [parse, part1, part2, total].map(duration).join("  ")
                ))?;
            }
            report.print_errors();
            all_well &= report.error.is_none();
        }
        Ok(all_well)
    }

    fn measure(&self, day: &Day, sources: &[Source]) -> Result<Report> {
        let plan = Plan { part: self.part, solver: self.solver.clone(), through_runner: false };
        plan.check(day)?;
        let inputs: Vec<_> = sources
            .iter()
            .map(|source| Input::for_day(day, source.clone()))
            .collect::<Result<_>>()?;
        let mut times = vec![Vec::new(); inputs.len()];
        let mut report = Report::blank(date_of(day), &sources[0]);
        let start = Instant::now();
        for round in 0..MOST_ROUNDS {
            if round >= FEWEST_ROUNDS && start.elapsed() > TIME_PER_DAY {
                break;
            }
            for (index, input) in inputs.iter().enumerate() {
                let outcome = plan.run(day, black_box(&input.text));
                times[index].push(outcome.micros);
                if (round, index) == (0, 0) || !outcome.errors.is_empty() {
                    report = Report::of_outcome(day, input, outcome);
                }
                if report.error.is_some() {
                    return Ok(report);
                }
            }
        }
        let medians: Vec<_> = times.iter().map(|runs| Micros::reduce(runs, median)).collect();
        report.micros =
            Micros::reduce(&medians, |each| each.iter().sum::<f64>() / each.len() as f64);
        Ok(report)
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
