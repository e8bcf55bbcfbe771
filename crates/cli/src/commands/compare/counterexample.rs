//! The smallest input that shows the first failure, and its files.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use advent_store::{Answers, Date, Inputs, file, text};
use anyhow::{Context, Result};
use serde::Serialize;

use super::duel::{Duel, Trial, Verdict};
use super::shrink::shrink;
use crate::screen::terminal::progress;

/// A smaller input gets ten times as long as the one it came from took, and at least this.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);
const EXTENSIONS: [&str; 3] = ["answers", "params", "txt"];

pub struct Found<'a> {
    text: String,
    trial: Trial<'a>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub file: String,
    pub part: usize,
    pub input: String,
    /// The player's answer, or why there is none.
    pub yours: String,
    pub shipped: String,
}

/// Gives `None` if nothing failed, or if every failing input has an answer that is still to be won.
pub fn find<'a>(
    duel: &Duel,
    trials: &[Trial<'a>],
    won: &Answers,
    limit: Duration,
) -> Result<Option<Found<'a>>> {
    let failures = || trials.iter().filter(|trial| trial.verdict.is_failure());
    let Some(first) = failures().min_by_key(|trial| trial.part) else { return Ok(None) };
    let real = trials.iter().find(|trial| trial.case.is_real && trial.part == first.part);
    let secret = real.filter(|_| won.0[first.part.index()].is_none()).map(|real| &real.shipped);
    let alike = failures().filter(|trial| fails_alike(trial, first));
    let start =
        alike.min_by_key(|trial| (trial.case.is_real, trial.case.text.len())).unwrap_or(first);
    // What is cut from the player's input may well keep its answer.
    let secret = secret.filter(|_| real.is_some_and(|real| real.case.text == start.case.text));

    // A command that gives no answers may be failing in either part, so both must be valid.
    let needs_all = duel.command.is_some() && start.verdict != Verdict::Differs;
    let parts = if needs_all { duel.parts } else { &[start.part] };
    let retry = |text: &str, timeout| {
        let round = duel.hold(start.case, text, parts, timeout)?;
        let trial = round.trials.into_iter().find(|trial| fails_alike(trial, start));
        anyhow::Ok(trial.map(|trial| Found { text: text.into(), trial }))
    };
    let original = Found { text: start.case.text.clone(), trial: start.clone() };
    let original = secret.is_none().then_some(original);
    let patience = if start.verdict == Verdict::Hangs { Duration::ZERO } else { start.time * 10 };
    let patience = patience.max(LEAST_PATIENCE).min(duel.timeout);

    let (mut best, began, bar) = (None, Instant::now(), progress(limit.as_secs()));
    shrink(&start.case.text, |candidate| {
        let left = limit.saturating_sub(began.elapsed());
        if left.is_zero() {
            return Ok(None);
        }
        bar.set_position(began.elapsed().as_secs());
        let Some(found) = retry(candidate, patience.min(left.max(LEAST_PATIENCE)))? else {
            return Ok(Some(false));
        };
        bar.set_message(format!("shrinking: {} bytes", candidate.len()));
        if secret != Some(&found.trial.shipped) {
            best = Some(found);
        }
        Ok(Some(true))
    })?;
    if start.verdict == Verdict::Hangs
        && let Some(hasty) = best.take()
    {
        bar.set_message("checking that it hangs");
        best = retry(&hasty.text, duel.timeout)?;
    }
    Ok(best.or(original))
}

/// A wrong answer stays a wrong answer, and a panic stays at its place in the source.
fn fails_alike(one: &Trial, other: &Trial) -> bool {
    let place = |trial: &Trial| {
        Some(trial.yours.strip_prefix("panicked at ")?.split_once(": ")?.0.to_owned())
    };
    (one.part, one.verdict, place(one)) == (other.part, other.verdict, place(other))
}

impl Found<'_> {
    /// Stores it as a further input. An earlier counterexample gets a number, and stays.
    pub fn save(self, inputs: &Inputs, date: Date) -> Result<Counterexample> {
        let Self { text, trial: Trial { case, part, shipped, yours, .. } } = self;
        let path = inputs.day_folder(date).join("counterexample.txt");
        let files = [("params", case.params()), ("txt", format!("{text}\n"))];
        let is_stored = |(extension, content): &(&str, String)| {
            text::read_file(&path.with_extension(extension)).unwrap_or_default() == *content
        };
        if !files.iter().all(is_stored) {
            inputs.prepare()?;
            set_aside(&path)?;
            for (extension, content) in files.iter().filter(|(_, content)| !content.is_empty()) {
                file::create(&path.with_extension(extension), content)?;
            }
        }
        if !shipped.contains('\n') {
            Answers::record(&path.with_extension("answers"), part, &shipped)?;
        }
        let file = path.display().to_string();
        Ok(Counterexample { file, part: part.index() + 1, input: text, yours, shipped })
    }
}

fn set_aside(path: &Path) -> Result<()> {
    let files = |path: &Path| EXTENSIONS.map(|extension| path.with_extension(extension));
    let exists = |file: &Path| file.symlink_metadata().is_ok();
    let mut numbered =
        (1..u32::MAX).map(|number| files(&path.with_file_name(format!("counterexample{number}"))));
    let free = numbered.find(|files| !files.iter().any(|file| exists(file)));
    for (from, to) in
        files(path).iter().zip(free.into_iter().flatten()).filter(|(from, _)| exists(from))
    {
        fs::rename(from, &to).with_context(|| format!("cannot move {}", from.display()))?;
    }
    Ok(())
}
