//! One of the two solvers. Each run is in a process of its own, which can be stopped.

use std::fs;

use advent_puzzle::Part;
use advent_run::compare::Question;
use advent_run::printed::{Reply, Said};
use advent_store::Date;
use anyhow::Result;

use crate::args::{Globals, params};
use crate::running::child_process::{self, Ending};
use crate::running::input::Source;
use crate::running::invocation::Invocation;
use crate::script::{Echo, Script};

pub enum Contender<'a> {
    /// The `run` command for the shipped day.
    Shipped(Invocation),
    /// That for a day of the player's. Its parts run apart, as one may hang.
    Own(Invocation),
    Script(&'a Script),
}

impl Contender<'_> {
    pub fn shipped(date: Date, globals: &Globals) -> Self {
        Self::Shipped(Invocation::new("run", date, globals).flag("shipped", !globals.shipped))
    }

    /// A script prints an answer for each of the `compared` parts, whichever are asked for.
    pub fn ask(&self, question: Question, compared: &[Part]) -> Result<[Reply; 2]> {
        let Question { text, parts, timeout, .. } = question;
        match self {
            _ if parts.is_empty() => Ok(Default::default()),
            Self::Script(script) => script.ask(text, parts, compared, Some(timeout), Echo::Hidden),
            Self::Shipped(run) if parts == Part::BOTH => ask_day(run, question, None),
            Self::Shipped(run) | Self::Own(run) => {
                let mut both = <[Reply; 2]>::default();
                for &part in parts {
                    both[part.index()] = ask_day(run, question, Some(part))?[part.index()].clone();
                }
                Ok(both)
            }
        }
    }
}

fn ask_day(run: &Invocation, question: Question, only: Option<Part>) -> Result<[Reply; 2]> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("input.txt");
    fs::write(&file, format!("{}\n", question.text))?;
    fs::write(file.with_extension("params"), params::as_file(question.settings))?;
    let (run, source) =
        (run.clone().option("part", only.map(|it| it.to_string())), Source::File(file));
    let ending = child_process::run(run, &source, question.timeout)?;
    Ok(Part::BOTH.map(|part| match &ending {
        Ending::TimedOut => Reply::new(Said::TimedOut, 0.0),
        Ending::Stopped(status) => Reply::new(Said::Crashed(format!("it stopped ({status})")), 0.0),
        Ending::Reported(report) => {
            let said = match (report.answer(part), &report.error) {
                (Some(answer), _) => Said::Answer(answer.into()),
                (None, None) => Said::Unsolved,
                (None, Some(error)) => {
                    let reason = error.strip_prefix(&format!("part {part}: ")).unwrap_or(error);
                    Said::Crashed(reason.replace(&source.to_string(), "the input"))
                }
            };
            // The parse counts for each part, as it does when they run apart.
            let mut micros = report.micros;
            Reply::new(said, micros.parse + *micros.of_part(part))
        }
    }))
}
