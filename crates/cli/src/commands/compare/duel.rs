//! Both solvers on one input, each in a process of its own.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use advent_puzzle::Part;
use advent_store::Date;
use anyhow::Result;
use serde::Serialize;
use tempfile::TempDir;

use super::cases::Case;
use super::shell;
use crate::context::Context;
use crate::running::child_process::{self, Ending};
use crate::running::input::Source;
use crate::running::invocation::Invocation;

/// How the player's solver did, where the shipped one has an answer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Agrees,
    Differs,
    Crashes,
    Hangs,
    /// A command ended well, but without a line for each answer.
    Silent,
    Unsolved,
    /// There was no input that both could be given.
    Untested,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Differs | Self::Crashes | Self::Hangs | Self::Silent)
    }
}

/// One part of one input.
#[derive(Clone)]
pub struct Trial<'a> {
    pub case: &'a Case,
    pub part: Part,
    pub verdict: Verdict,
    pub shipped: String,
    /// The player's answer, or why there is none.
    pub yours: String,
    /// The player's time and the shipped day's, if both have an answer.
    pub micros: Option<[f64; 2]>,
    /// How long the input took until this was known, processes included.
    pub time: Duration,
}

#[derive(Default)]
pub struct Round<'a> {
    pub trials: Vec<Trial<'a>>,
    /// Why the other parts were not judged.
    pub skipped: Vec<String>,
}

/// An answer and its time in microseconds, or a failure and its cause.
type Attempt<T = String> = Result<(T, f64), (Verdict, String)>;

pub struct Duel<'a> {
    run: Invocation,
    run_shipped: Invocation,
    /// The player's solver, if it is not a day in `mine/`.
    pub command: Option<&'a str>,
    /// The parts that are compared, for each of which `command` prints a line.
    pub parts: &'a [Part],
    pub timeout: Duration,
    scratch: TempDir,
}

impl<'a> Duel<'a> {
    pub fn new(
        context: &Context,
        date: Date,
        command: Option<&'a str>,
        parts: &'a [Part],
        timeout: Duration,
    ) -> Result<Self> {
        let run = Invocation::new("run", date, &context.globals);
        let run_shipped = run.clone().flag("shipped", !context.globals.shipped);
        Ok(Self { run, run_shipped, command, parts, timeout, scratch: TempDir::new()? })
    }

    /// Judges `parts` on `text`, with the parameters of `case`.
    pub fn hold<'c>(
        &self,
        case: &'c Case,
        text: &str,
        parts: &[Part],
        timeout: Duration,
    ) -> Result<Round<'c>> {
        fs::write(self.file(), format!("{text}\n"))?;
        fs::write(self.file().with_extension("params"), case.params())?;
        let (mut round, mut right, start) = (Round::default(), Vec::new(), Instant::now());
        for &part in parts {
            match self.attempt(&self.run_shipped, part, timeout)? {
                Ok(answer) => right.push((part, answer)),
                Err((_, reason)) => round
                    .skipped
                    .push(format!("the shipped day has no answer to part {part}: {reason}")),
            }
        }
        let command = self.command.filter(|_| !right.is_empty());
        let printed = command.map(|command| self.ask(command, timeout)).transpose()?;
        if let Some(Err((_, reason))) = &printed
            && right.len() < self.parts.len()
        {
            round
                .skipped
                .push(format!("it fits one part only, and your solver gave no answers: {reason}"));
            return Ok(round);
        }
        for (part, (shipped, shipped_micros)) in right {
            let line = self.parts.iter().position(|&it| it == part).unwrap_or_default();
            let attempt = match printed.clone() {
                Some(printed) => printed
                    .map(|(lines, micros)| (lines[line].clone(), micros / lines.len() as f64)),
                None => self.attempt(&self.run, part, timeout)?,
            };
            let micros = attempt.as_ref().ok().map(|(_, micros)| [*micros, shipped_micros]);
            let (verdict, yours) = match attempt {
                Ok((answer, _)) if answer.trim() == shipped.trim() => (Verdict::Agrees, answer),
                Ok((answer, _)) => (Verdict::Differs, answer),
                Err(failure) => failure,
            };
            round.trials.push(Trial {
                case,
                part,
                verdict,
                shipped,
                yours,
                micros,
                time: start.elapsed(),
            });
        }
        Ok(round)
    }

    fn file(&self) -> PathBuf {
        self.scratch.path().join("input.txt")
    }

    /// The answers that `command` prints, one for each of the duel's parts.
    fn ask(&self, command: &str, timeout: Duration) -> Result<Attempt<Vec<String>>> {
        let Some(ended) = shell::run(command, &self.file(), timeout)? else {
            return Ok(Err(hang(timeout)));
        };
        let shell::Ended { status, mut output, errors, time } = ended;
        Ok(if !status.success() {
            let last_words =
                errors.last().map_or_else(String::new, |line| format!(": {line:.200}"));
            Err((Verdict::Crashes, format!("it stopped ({status}){last_words}")))
        } else if output.is_empty() {
            Err((Verdict::Silent, "it printed nothing".into()))
        } else if let Some(first) = output.len().checked_sub(self.parts.len()) {
            Ok((output.split_off(first), time.as_secs_f64() * 1e6))
        } else {
            Err((Verdict::Silent, "it printed one line, not two; --part compares one part".into()))
        })
    }

    fn attempt(&self, run: &Invocation, part: Part, timeout: Duration) -> Result<Attempt> {
        let (run, source) =
            (run.clone().option("part", [part.to_string()]), Source::File(self.file()));
        Ok(match child_process::run(run, &source, timeout)? {
            Ending::TimedOut => Err(hang(timeout)),
            Ending::Stopped(status) => Err((Verdict::Crashes, format!("it stopped ({status})"))),
            Ending::Reported(report) => match (report.answer(part), &report.error) {
                (Some(answer), _) => Ok((answer.into(), report.micros.total)),
                (None, None) => Err((Verdict::Unsolved, "it is unsolved".into())),
                (None, Some(error)) => {
                    let reason = error.strip_prefix(&format!("part {part}: ")).unwrap_or(error);
                    Err((Verdict::Crashes, reason.replace(&source.to_string(), "the input")))
                }
            },
        })
    }
}

fn hang(timeout: Duration) -> (Verdict, String) {
    (Verdict::Hangs, format!("no answer in {} s; --timeout allows longer", timeout.as_secs()))
}
