//! Reasons to think twice before an answer is sent.

use std::io::{IsTerminal, stderr};
use std::time::Duration;

use advent_puzzle::Part;
use advent_run::plan::Plan;
use advent_site::Submission;
use anyhow::{Result, ensure};

use super::answer::Origin;
use crate::args::params::{self, Overrides, reason_to_skip};
use crate::context::Context;
use crate::running::child_process::{self, Ending};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::invocation::Invocation;
use crate::screen::question::{ask, ask_beside_a_pipe, can_ask};
use crate::screen::terminal::warn;

const TIME_PER_EXAMPLE: Duration = Duration::from_secs(10);

/// Warns of each doubt, and on a terminal goes on only if the player says so.
pub fn raise(context: &Context, submission: &Submission, origin: &Origin) -> Result<()> {
    let failed = match origin {
        Origin::ShippedSolver => return Ok(()),
        Origin::OwnSolver(day) => failed_example(context, day, submission.part)?,
        Origin::Typed | Origin::Piped => None,
    };
    let is_piped = matches!(origin, Origin::Piped);
    // Elsewhere a warning would come too late to save the wait that a wrong answer costs.
    let is_watched = if is_piped { stderr().is_terminal() } else { can_ask() };
    let disputed = is_watched.then(|| disagreement(context, submission)).flatten();
    if failed.is_none() && disputed.is_none() {
        return Ok(());
    }
    failed.into_iter().chain(disputed).for_each(warn);
    let ask = if is_piped { ask_beside_a_pipe } else { ask };
    ensure!(ask("Send it anyway?")? != Some(false), "not sent");
    Ok(())
}

/// Says that the shipped solver has another answer, and never which.
fn disagreement(context: &Context, submission: &Submission) -> Option<String> {
    let Submission { inputs, date, part, answer } = *submission;
    let day = context.shipped_day(date).filter(|day| context.is_shipped(day))?;
    let input = Input::for_day(&day, Source::File(inputs.input(date)?), &Overrides::default());
    let input = input.ok().filter(|input| params::describe(&input.settings).is_empty())?;
    let outcome = day.run(&Plan { part: Some(part), ..Plan::default() }, &input);
    // An answer of several lines is a picture whose letters it could not read.
    let shipped = outcome.answers[part.index()].as_deref().filter(|it| !it.contains('\n'))?;
    (shipped != answer).then(|| {
        format!(
            "the shipped solver disagrees with {answer} on your input, and a wrong answer costs a \
             wait; `compare {} {}` looks for the cause",
            date.year, date.day
        )
    })
}

fn failed_example(context: &Context, day: &ChosenDay, part: Part) -> Result<Option<String>> {
    let date = date_of(day);
    for source in context.inputs.further_inputs(date)?.into_iter().map(Source::File) {
        if source.answers(&context.inputs, day)?.0[part.index()].is_none()
            || reason_to_skip(&Overrides::default().settings(day, source.file())).is_some()
        {
            continue;
        }
        let invocation = Invocation::run(date, &context.globals)
            .flag("example", true)
            .option("part", [part.to_string()]);
        let fault = match child_process::run(invocation, &source, TIME_PER_EXAMPLE)? {
            Ending::Reported(report) => report.error,
            Ending::TimedOut => Some(format!("no answer in {} s", TIME_PER_EXAMPLE.as_secs())),
            Ending::Stopped(status) => Some(format!("it stopped ({status})")),
        };
        if let Some(fault) = fault {
            return Ok(Some(format!("your solver fails {source}: {fault}")));
        }
    }
    Ok(None)
}
