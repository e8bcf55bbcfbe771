//! Running a chosen day once from this process, whether it is compiled in or a script.

use std::time::Instant;

use advent_puzzle::{Error, Part};
use advent_run::plan::{Outcome, Plan};
use advent_run::printed::{Reply, Said};

use super::chosen_day::{ChosenDay, date_of, parts_of};
use super::input::Input;
use crate::script::{Echo, Script, tips};

impl ChosenDay {
    /// The outcome of `plan` on `input`.
    pub fn run(&self, plan: &Plan, input: &Input) -> Outcome {
        self.run_with(plan, input, Echo::Hidden, |_, _, _| {})
    }

    /// Calls `tell` as each part ends without failing, with its answer, if it is solved, and time.
    pub fn run_with(
        &self,
        plan: &Plan,
        input: &Input,
        echo: Echo,
        tell: impl FnMut(Part, Option<&str>, f64),
    ) -> Outcome {
        if let Some(script) = &self.script {
            return run_script(script, &parts_of(date_of(self)), plan, input.text(), echo, tell);
        }
        let start = Instant::now();
        plan.run(self, input.text(), &input.settings, &|| start.elapsed(), tell)
    }
}

fn run_script(
    script: &Script,
    parts: &[Part],
    plan: &Plan,
    text: &str,
    echo: Echo,
    mut tell: impl FnMut(Part, Option<&str>, f64),
) -> Outcome {
    let wanted: Vec<_> = parts.iter().copied().filter(|&part| plan.covers(part)).collect();
    let mut outcome = Outcome::default();
    let replies = script.ask(text, &wanted, parts, None, echo).unwrap_or_else(|failure| {
        [(); 2].map(|()| Reply::new(Said::Crashed(format!("{failure:#}")), 0.0))
    });
    for part in wanted {
        let Reply { said, or_else, micros } = replies[part.index()].clone();
        let answer =
            match said {
                Said::Answer(answer) => Ok(Some(answer)),
                // A script that prints one line has most likely got as far as part 1.
                Said::OneLine => Ok(or_else),
                Said::Unsolved => Ok(None),
                Said::Crashed(cause) => Err(tips::for_crash(&cause)
                    .map_or(cause.clone(), |tip| format!("{cause}\ntip: {tip}"))),
                Said::Nothing => Err(format!("your solver printed nothing\ntip: {}", tips::SILENT)),
                Said::TimedOut => Err("your solver did not end".into()),
            };
        *outcome.micros.of_part(part) = micros;
        outcome.micros.total += micros;
        match answer.map_err(Error::new) {
            Ok(answer) => {
                tell(part, answer.as_deref(), micros);
                outcome.answers[part.index()] = answer;
            }
            Err(error) => match outcome.errors.first_mut() {
                // One run failed, and not each part by itself.
                Some((of_part, earlier)) if *earlier == error => *of_part = None,
                _ => outcome.errors.push((Some(part), error)),
            },
        }
    }
    outcome
}
