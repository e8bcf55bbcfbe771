//! Reasons to think twice before a solver's answer is sent.

use std::time::Duration;

use advent_puzzle::Part;
use anyhow::{Result, bail};

use crate::apart::{self, Ending};
use crate::context::Context;
use crate::input::Source;
use crate::invocation::Invocation;
use crate::params::{Overrides, reason_to_skip};
use crate::question::ask;
use crate::solution::{Solution, date_of};
use crate::terminal::warn;

const TIME_PER_EXAMPLE: Duration = Duration::from_secs(10);

/// Warns of a doubt, and on a terminal goes on only if the player says so.
pub fn raise(context: &Context, day: &Solution, part: Part) -> Result<()> {
    let doubt = if context.is_shipped(day) {
        let date = format!("{} {}", day.year(), day.number());
        Some(format!(
            "this is the shipped solver's answer, not yours; `play {date}` starts your own"
        ))
    } else {
        failed_example(context, day, part)?
    };
    let Some(doubt) = doubt else { return Ok(()) };
    warn(doubt);
    if ask("Send it anyway?")? == Some(false) {
        bail!("not sent");
    }
    Ok(())
}

fn failed_example(context: &Context, day: &Solution, part: Part) -> Result<Option<String>> {
    let date = date_of(day);
    for source in context.inputs.further_inputs(date)?.into_iter().map(Source::File) {
        if source.answers(&context.inputs, day)?.0[part.index()].is_none()
            || reason_to_skip(&Overrides::default().settings(day, source.file())).is_some()
        {
            continue;
        }
        let invocation = Invocation::new("run", date, &context.globals)
            .flag("example", true)
            .option("part", [part.to_string()]);
        let fault = match apart::run(invocation, &source, TIME_PER_EXAMPLE)? {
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
