//! The method: inputs run in rotation, so that the branch predictor cannot learn one, and a time
//! is the mean of each input's median.

use std::hint::black_box;
use std::time::{Duration, Instant};

use advent_run::plan::{Micros, Plan};
use anyhow::Result;

use crate::args::params::{self, Overrides};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::report::Report;
use crate::screen::table;
use crate::script::Script;

const TIME_PER_DAY: Duration = Duration::from_millis(300);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 2000;

pub struct Timing {
    pub title: String,
    /// The answers are those of the first input.
    pub report: Report,
    /// Names what was timed: the day, the part, the solver and the inputs.
    pub subject: String,
    /// How far apart the fast and slow runs were: the 10th to the 90th percentile, in microseconds.
    pub spread: f64,
    /// Whether each part was timed by itself. One run of a script may answer both.
    pub has_part_times: bool,
}

impl Timing {
    pub fn measure(
        day: &ChosenDay,
        sources: &[Source],
        overrides: &Overrides,
        plan: &Plan,
    ) -> Self {
        let report = Report::blank(date_of(day), &sources[0]);
        let mut timing = Self {
            title: table::owned_title(&day.title_under(plan), day),
            report,
            subject: String::new(),
            spread: 0.0,
            has_part_times: !day.script.as_ref().is_some_and(Script::answers_all_at_once),
        };
        if let Err(error) = timing.repeat(day, sources, overrides, plan) {
            timing.report.add_error(&format!("{error:#}"), None);
        }
        timing
    }

    pub fn succeeded(&self) -> bool {
        self.report.error.is_none()
    }

    fn repeat(
        &mut self,
        day: &ChosenDay,
        sources: &[Source],
        overrides: &Overrides,
        plan: &Plan,
    ) -> Result<()> {
        plan.check(day)?;
        let load = |source: &Source| Input::for_day(day, source.clone(), overrides);
        let inputs = sources.iter().map(load).collect::<Result<Vec<_>>>()?;
        let mut times = vec![Vec::new(); inputs.len()];
        let start = Instant::now();
        for round in (0..MOST_ROUNDS)
            .take_while(|&round| round < FEWEST_ROUNDS || start.elapsed() < TIME_PER_DAY)
        {
            for (index, input) in inputs.iter().enumerate() {
                let outcome = day.run(plan, black_box(input));
                times[index].push(outcome.micros);
                if (round, index) == (0, 0) || !outcome.errors.is_empty() {
                    self.report = Report::of_outcome(day, input, outcome);
                }
                if !self.succeeded() {
                    return Ok(());
                }
            }
        }
        let at = |percent| {
            let each: Vec<_> = times
                .iter()
                .map(|runs| Micros::reduce(runs, |all| percentile(all, percent)))
                .collect();
            Micros::reduce(&each, |all| all.iter().sum::<f64>() / all.len() as f64)
        };
        self.report.micros = at(50);
        self.spread = at(90).total - at(10).total;
        self.subject = subject(day, plan, &inputs);
        Ok(())
    }
}

fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

/// Inputs are named by file name and length, which stay the same from any working folder.
fn subject(day: &ChosenDay, plan: &Plan, inputs: &[Input]) -> String {
    let name = |input: &Input| match &input.source {
        Source::File(path) => {
            format!("{}:{}", path.file_name().unwrap_or_default().display(), input.text().len())
        }
        other => format!("{other}:{}", input.text().len()),
    };
    let owner = day.is_mine.then(|| "mine".into());
    let options = [owner, plan.part.map(|part| format!("part{part}")), plan.solver.clone()];
    let words = [date_of(day).to_string()].into_iter().chain(options.into_iter().flatten());
    let changes = inputs.iter().map(|input| params::describe(&input.settings));
    let changes = changes.filter(|changes| !changes.is_empty());
    words.chain(inputs.iter().map(name)).chain(changes).collect::<Vec<_>>().join(" ")
}
