//! `compare`: the player's solver against the shipped one.

mod cases;
mod counterexample;
mod duel;
mod findings;
mod shell;
mod shrink;

use std::time::Duration;

use advent_puzzle::Part;
use advent_store::Answers;
use anyhow::{Context as _, Result, ensure};
use clap::{Args, value_parser};

use self::cases::Case;
use self::duel::{Duel, Trial, Verdict};
use self::findings::Findings;
use crate::args::params::Overrides;
use crate::args::{Needs, Selection, part};
use crate::context::Context;
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::screen::terminal::{note, plain, progress, warn};

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Compare {
    #[command(flatten)]
    days: Selection,
    /// Your solver in any language: it reads standard input, and ends with a line for each answer
    #[arg(long, value_name = "COMMAND", requires = "day")]
    with: Option<String>,
    /// How many generated inputs to try
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(..=10_000))]
    samples: u16,
    /// Compare this part alone
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    #[command(flatten)]
    overrides: Overrides,
    /// A solver hangs if one run takes longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// Spend at most this long on making an input smaller
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    shrink_for: u32,
    /// Print one JSON object a day
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub fn needs(&self) -> Needs {
        if self.with.is_some() { Needs::Shipped(self.days) } else { Needs::Mine(self.days) }
    }

    pub fn execute(&self, context: &Context) -> Result<bool> {
        let broken = &context.globals.broken;
        let mut days = context.select(self.days).unwrap_or_default();
        days.retain(|day| self.with.is_some() || day.shipped.is_some());
        ensure!(!days.is_empty() || !broken.is_empty(), "{}", self.why_there_is_no_pair(context));
        let (mut all_agree, mut any_compared) = (broken.is_empty(), false);
        for &date in broken {
            Findings::failed(date, "the day does not compile".into()).print(self.json)?;
        }
        for day in &days {
            let failed = |error| Findings::failed(date_of(day), format!("{error:#}"));
            let findings = self.examine(context, day).unwrap_or_else(failed);
            all_agree &= findings.is_well();
            any_compared |= findings.has_compared();
            // The exit status carries the result, so a closed pipe must not replace it.
            let _ = findings.print(self.json);
        }
        ensure!(any_compared || !all_agree, "no part could be compared");
        Ok(all_agree)
    }

    fn why_there_is_no_pair(&self, context: &Context) -> String {
        match self.days.date() {
            Some(date) if self.with.is_some() || context.day(date).is_ok_and(|day| day.is_mine) => {
                format!("there is no shipped solver for {date} to compare with")
            }
            _ => "none of these days has both a shipped solver and yours; `cargo xtask play YEAR DAY` \
                  starts one, and --with names a solver in any language".into(),
        }
    }

    fn examine(&self, context: &Context, day: &ChosenDay) -> Result<Findings> {
        let date = date_of(day);
        let shipped = &context.shipped_day(date).context("there is no shipped solver")?;
        let is_wanted = |&part: &Part| self.part.is_none_or(|only| only == part);
        let parts = Part::BOTH.into_iter().take(if date.is_last() { 1 } else { 2 });
        let parts: Vec<_> = parts.filter(is_wanted).collect();
        ensure!(!parts.is_empty(), "the last day has no part 2");
        let mine = self.with.is_none().then_some(day);
        let cases = cases::gather(&context.inputs, shipped, mine, &self.overrides, self.samples)?;
        let timeout = Duration::from_secs(self.timeout.into());
        let duel = Duel::new(context, date, self.with.as_deref(), &parts, timeout)?;
        let trials = try_all(&duel, &cases)?;
        let mut findings =
            Findings::of(date, shipped.title(), &parts, &trials, self.with.is_some());
        let limit = Duration::from_secs(self.shrink_for.into());
        let won = Answers::read(&context.inputs.answers_file(date))?;
        if let Some(found) = counterexample::find(&duel, &trials, &won, limit)? {
            findings.counterexample = Some(found.save(&context.inputs, date)?);
        } else if !findings.is_well() {
            note("No input is shown, as each one that was found would give your answer away.");
        }
        Ok(findings)
    }
}

fn try_all<'a>(duel: &Duel, cases: &'a [Case]) -> Result<Vec<Trial<'a>>> {
    let bar = progress(cases.len() as u64);
    bar.enable_steady_tick(Duration::from_millis(250));
    let (mut open, mut trials) = (duel.parts.to_vec(), Vec::new());
    for case in cases {
        bar.set_message(plain(&case.name));
        let parts: Vec<_> = open.iter().copied().filter(|&part| case.covers(part)).collect();
        let round = duel.hold(case, &case.text, &parts, duel.timeout)?;
        for reason in round.skipped {
            bar.suspend(|| warn(format_args!("skipped: {}: {reason}", case.name)));
        }
        // Trying such a part again would tell nothing, or take as long again.
        let is_hopeless =
            |trial: &&Trial| matches!(trial.verdict, Verdict::Hangs | Verdict::Unsolved);
        open.retain(|&part| !round.trials.iter().filter(is_hopeless).any(|it| it.part == part));
        trials.extend(round.trials);
        bar.inc(1);
    }
    Ok(trials)
}
