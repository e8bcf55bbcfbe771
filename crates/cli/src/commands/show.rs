//! `show`: a day's simulation, to watch.

use std::path::PathBuf;

use advent_puzzle::{Error, Part};
use advent_run::guarded;
use anyhow::{Context as _, Result, ensure};
use clap::Args;

use crate::args::params::Overrides;
use crate::args::{OneDay, part};
use crate::context::Context;
use crate::running::input::{Input, Source};
use crate::screen::terminal::{error, note};
use crate::screen::viewing::Viewing;

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    pub day: OneDay,
    /// Read this file, or standard input for `-` [default: your input, else a sample]
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Follow the rules of this part [default: the day's last]
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    viewing: Viewing,
}

impl Show {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let date = self.day.date();
        let day = &context.day_or_shipped(date, |day| day.frames().is_some())?;
        let frames = day.frames().with_context(|| {
            format!("{date} has no picture; a day gets one from the `show` key of its `day!`")
        })?;
        let last_part = day.solvers().iter().map(advent_puzzle::Solver::part).max();
        let last_part = last_part.unwrap_or(Part::Two);
        let part = self.part.unwrap_or(last_part);
        ensure!(part <= last_part, "{date} has no part {part}");

        let source = Source::choose(&context.inputs, day, self.input.as_deref());
        let mut input = Input::for_day(day, source, &self.overrides)?;
        if input.source == Source::Sample {
            note(format_args!("{date} has no input, so this is a sample"));
        }
        // A count, a last step or the picture itself may be the answer to either part.
        if context.must_hide(day, &input) {
            let reason = "your own input would give away an answer that you are still to win";
            ensure!(self.input.is_none(), "{reason}; --shipped shows it");
            note(format_args!("This is a sample, as {reason}; --shipped shows it."));
            input = Input::for_day(day, Source::Sample, &self.overrides)?;
        }
        match self.viewing.present(&|film| {
            input.settings.during(day, || guarded(|| frames(input.text(), part, film)))
        }) {
            Ok(()) => Ok(true),
            Err(failure) => Ok(refuse(&input, &failure.downcast()?)),
        }
    }
}

/// Reports what is wrong with an input, and gives `false` as a command that has done so does.
pub fn refuse(input: &Input, fault: &Error) -> bool {
    match input.annotate(fault) {
        Some(annotated) => note(annotated),
        None => error(input.describe(fault)),
    }
    false
}
