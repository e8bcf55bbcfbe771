//! `verify`: every input of a day against its stored answers.

use advent_puzzle::Part;
use anyhow::{Result, ensure};
use clap::Args;

use crate::args::Selection;
use crate::context::{Context, date_of};
use crate::input::{Input, Source};
use crate::params::Overrides;
use crate::report::Report;
use crate::solve::Plan;
use crate::terminal::{BAD, GOOD, note, plain, print, progress};

/// The stored answer of a part that must be refused.
const MUST_FAIL: &str = "error";

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Verify {
    #[command(flatten)]
    pub days: Selection,
    /// Use the alternative solver of this name, such as `plain`
    #[arg(long, value_name = "NAME", requires = "day")]
    solver: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print one JSON object an input
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let days = context.select(self.days)?;
        let all_compile = context.report_broken_days(self.json)?;
        let bar = progress(days.len() as u64);
        let (mut right, mut wrong, mut unknown) = (0, 0, 0);
        for day in days {
            let date = date_of(day);
            let plan = Plan { solver: self.solver.clone(), ..Plan::default() };
            plan.check(day)?;
            self.overrides.check(day)?;
            bar.set_message(date.to_string());
            for path in
                context.inputs.input(date).into_iter().chain(context.inputs.further_inputs(date)?)
            {
                let source = Source::File(path);
                let stored = source.answers(context, day)?.0;
                let part = match &stored {
                    [None, None] => {
                        unknown += 1;
                        continue;
                    }
                    // An example may fit only the part that it has an answer for.
                    [Some(_), None] => Some(Part::One),
                    [None, Some(_)] => Some(Part::Two),
                    [Some(_), Some(_)] => None,
                };
                let input = Input::for_day(day, source.clone(), &self.overrides);
                let mut report =
                    Report::of_run(day, &source, &input, &Plan { part, ..plan.clone() });
                let is_right = judge(&mut report, &stored);
                *(if is_right { &mut right } else { &mut wrong }) += 1;
                bar.suspend(|| self.show(&report))?;
            }
            bar.inc(1);
        }
        drop(bar);
        let folder = context.inputs.root().display();
        ensure!(
            right + wrong > 0,
            "no input in {folder} has stored answers; `fetch --answers` imports yours"
        );
        note(format_args!("{right} right, {wrong} wrong, {unknown} with no stored answer"));
        Ok(all_compile && wrong == 0)
    }

    fn show(&self, report: &Report) -> Result<()> {
        let (date, source) = (report.date(), plain(&report.source));
        match &report.error {
            _ if self.json => report.print_json()?,
            None => print(format_args!("{GOOD}✓{GOOD:#} {date} {source}"))?,
            Some(error) => print(format_args!("{BAD}✗{BAD:#} {date} {source}: {}", plain(error)))?,
        }
        Ok(())
    }
}

/// Whether the report agrees with the stored answers. If not, its error says how.
fn judge(report: &mut Report, stored: &[Option<String>; 2]) -> bool {
    let was_refused = report.error.is_some();
    let difference = |part: Part| match (report.answer(part), stored[part.index()].as_deref()?) {
        (Some(answer), right) if answer == right => None,
        (None, MUST_FAIL) if was_refused => None,
        (answer, right) => {
            Some(format!("part {part} gave {}, not {right}", answer.unwrap_or("no answer")))
        }
    };
    let differences: Vec<_> = Part::BOTH.into_iter().filter_map(difference).collect();
    if differences.is_empty() {
        report.error = None;
    }
    for difference in &differences {
        report.add_error(difference, None);
    }
    differences.is_empty()
}
