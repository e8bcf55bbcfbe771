//! `verify`: every input of a day against its stored answers.

use advent_run::plan::Plan;
use advent_store::Answers;
use anyhow::{Result, ensure};
use clap::Args;

use crate::args::Solvers;
use crate::args::params::{Overrides, reason_to_skip};
use crate::context::Context;
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::report::Report;
use crate::screen::terminal::{BAD, GOOD, note, plain, print, progress, warn};

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Verify {
    #[command(flatten)]
    pub solvers: Solvers,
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
        let days = context.solvers(&self.solvers)?;
        let all_compile = context.report_broken_days(self.json)?;
        let bar = progress(days.len() as u64);
        let (mut right, mut wrong, mut unknown, mut skipped) = (0, 0, 0, 0);
        for day in &days {
            let date = date_of(day);
            let plan = Plan { solver: self.solver.clone(), ..Plan::default() };
            plan.check(day)?;
            self.overrides.check(day)?;
            bar.set_message(date.to_string());
            for path in
                context.inputs.input(date).into_iter().chain(context.inputs.further_inputs(date)?)
            {
                let source = Source::File(path);
                let stored = source.answers(&context.inputs, day)?;
                if stored == Answers::default() {
                    unknown += 1;
                    continue;
                }
                let input = Input::for_day(day, source.clone(), &self.overrides);
                if let Some(reason) = reason_to_skip(&input) {
                    bar.suspend(|| warn(reason));
                    skipped += 1;
                    continue;
                }
                let plan = plan.for_example(&stored.0);
                let mut report = Report::of_run(day, &source, &input, &plan);
                let is_right = report.judge(&plan, &stored);
                *(if is_right { &mut right } else { &mut wrong }) += 1;
                bar.suspend(|| self.show(&report, day))?;
                if !is_right {
                    bar.suspend(|| context.remind_of_params(day, &source));
                }
            }
            bar.inc(1);
        }
        drop(bar);
        ensure!(right + wrong > 0 || skipped == 0, "every input with stored answers was skipped");
        let folder = context.inputs.root().display();
        ensure!(
            right + wrong > 0,
            "no input in {folder} has stored answers; `fetch --answers` imports yours"
        );
        note(format_args!("{right} right, {wrong} wrong, {unknown} with no stored answer"));
        Ok(all_compile && wrong == 0)
    }

    fn show(&self, report: &Report, day: &ChosenDay) -> Result<()> {
        let owner = if day.is_mine { " (your solver)" } else { "" };
        let (date, source) = (report.date(), plain(&report.source) + owner);
        match &report.error {
            _ if self.json => report.print_json()?,
            None => print(format_args!("{GOOD}✓{GOOD:#} {date} {source}"))?,
            Some(error) => print(format_args!("{BAD}✗{BAD:#} {date} {source}: {}", plain(error)))?,
        }
        Ok(())
    }
}
