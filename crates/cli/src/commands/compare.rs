//! `compare`: the player's solver against the shipped one, or against another of their own.

mod cases;
mod contender;
mod counterexample;
mod listing;
mod referee;

use std::time::Duration;

use advent_puzzle::Part;
use advent_run::compare::{Comparison, Findings, at_once};
use advent_store::{Answers, Date};
use anyhow::{Context as _, Result, bail, ensure};
use clap::{Args, value_parser};

use self::contender::Contender;
use self::listing::Listing;
use self::referee::Referee;
use crate::args::params::Overrides;
use crate::args::{Needs, Selection, part};
use crate::context::Context;
use crate::running::chosen_day::{ChosenDay, date_of, parts_of};
use crate::running::invocation::Invocation;
use crate::screen::terminal::warn;
use crate::script::{Project, Script, ScriptOptions};

/// The alternative that a day which is not shipped is held to.
const PLAIN: &str = "plain";

#[derive(Args)]
#[command(mut_arg("assignments", |set| set.requires("day")))]
pub struct Compare {
    #[command(flatten)]
    days: Selection,
    #[command(flatten)]
    pub script: ScriptOptions,
    /// Compare with a slow, sure solver of your own: a command, or the name of an alternative
    /// [default: the shipped day, else your `plain`]
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// How many generated inputs of a real input's size to try
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(..=10_000))]
    samples: u16,
    /// Also count the day's traps and small samples
    #[arg(long)]
    thorough: bool,
    /// Compare this part alone
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    #[command(flatten)]
    overrides: Overrides,
    /// Stop a run that takes longer than this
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
        if self.script.with.is_some() { Needs::Shipped(self.days) } else { Needs::own(self.days) }
    }

    pub fn execute(&self, context: &Context) -> Result<bool> {
        let broken = &context.globals.broken;
        let mut days = context.own_days(self.days)?;
        if self.days.day.is_none() {
            days.retain(|day| {
                day.shipped.is_some()
                    || self.against.is_some()
                    || !parts_with(day, PLAIN).is_empty()
            });
        }
        ensure!(
            !days.is_empty() || !broken.is_empty(),
            "you have no solver to compare for these days; `play YEAR DAY` starts one, and --with \
             names a solver in any language"
        );
        let broken =
            broken.iter().map(|&date| Listing::failed(date, "the day does not compile".into()));
        let examined = days.iter().map(|day| {
            let failed = |error| Listing::failed(date_of(day), format!("{error:#}"));
            self.examine(context, day).unwrap_or_else(failed)
        });
        // The exit status carries the result, so a closed pipe must not replace it.
        let all: Vec<_> = broken.chain(examined).inspect(|it| _ = it.print(self.json)).collect();
        if self.days.day.is_none() && !self.json {
            let _ = listing::print_summary(&all);
        }
        let all_agree = all.iter().all(|it| it.findings.is_well());
        ensure!(
            all.iter().any(|it| it.findings.has_compared()) || !all_agree,
            "no part could be compared"
        );
        Ok(all_agree)
    }

    fn examine(&self, context: &Context, day: &ChosenDay) -> Result<Listing> {
        let date = date_of(day);
        let shipped = context.shipped_day(date);
        let mut parts = parts_of(date);
        parts.retain(|&part| self.part.is_none_or(|only| only == part));
        ensure!(!parts.is_empty(), "the last day has no part 2");
        let other = self.other_script(context, day)?;
        // `--mine`, so that the child can never fall back on the shipped day.
        let own = Invocation::run(date, &context.globals).flag("mine", true);
        let right = match (&other, self.against.as_deref()) {
            (Some(script), _) => Contender::Script(script),
            (None, None) if shipped.is_some() => Contender::shipped(date, &context.globals),
            (None, name) => {
                let name = name.unwrap_or(PLAIN);
                parts.retain(|part| parts_with(day, name).contains(part));
                if parts.is_empty() {
                    bail!(
                        "there is no shipped solver for this day; --against names a slow, sure \
                         solver of your own to compare with"
                    );
                }
                Contender::Own(own.clone().option("solver", [name]))
            }
        };
        let yours = day.script.as_ref().map_or(Contender::Own(own), Contender::Script);
        let is_against_shipped = matches!(right, Contender::Shipped(_));
        // Parameters go by the shipped day, and by the player's where that is compiled in.
        let compiled: Vec<_> = shipped.iter().chain(day.script.is_none().then_some(day)).collect();
        let has_script = other.is_some() || day.script.is_some();
        let won = Answers::read(&context.inputs.answers_file(date))?;
        let comparison = Comparison {
            day: day.sampler().unwrap_or(day),
            stored: cases::stored(&context.inputs, date, &compiled, has_script, &self.overrides)?,
            settings: self.overrides.settings(compiled.first().copied().unwrap_or(day), None)?,
            is_secret: won.0.map(|answer| answer.is_none() && is_against_shipped),
            is_program: day.script.as_ref().is_some_and(Script::answers_all_at_once),
            is_against_shipped,
            samples: self.samples,
            is_thorough: self.thorough,
            timeout: Duration::from_secs(self.timeout.into()),
            shrink_for: Duration::from_secs(self.shrink_for.into()),
            parts: parts.clone(),
        };
        let mut findings = at_once(comparison.run(&mut Referee::new(yours, right, parts)))?;
        save(context, date, &comparison, &mut findings);
        Ok(Listing { title: day.title().into(), is_script: day.script.is_some(), findings })
    }

    /// The solver that `--against` names, unless that is an alternative of the player's day.
    fn other_script(&self, context: &Context, day: &ChosenDay) -> Result<Option<Script>> {
        let command = self.against.as_deref().filter(|name| parts_with(day, name).is_empty());
        let Some(command) = command else { return Ok(None) };
        let reads = context.project()?.and_then(|project| project.reads.clone());
        let reads = self.script.reads.clone().or(reads);
        let project = Project { reads, ..Project::of_command(command).context("--against")? };
        Ok(Some(Script::new(&project, date_of(day))))
    }
}

/// The parts for which the day has an alternative solver of this name.
fn parts_with(day: &ChosenDay, name: &str) -> Vec<Part> {
    let named = day.solvers().iter().filter(|solver| solver.name() == Some(name));
    named.map(advent_puzzle::Solver::part).collect()
}

/// The findings are worth more than the file, so a failure to save it is only a warning.
fn save(context: &Context, date: Date, comparison: &Comparison, findings: &mut Findings) {
    let Some(found) = &mut findings.counterexample else { return };
    match counterexample::save(&context.inputs, date, found, &comparison.stored) {
        Ok(file) => found.file = Some(file.display().to_string()),
        Err(failure) => warn(format_args!("the counterexample is not saved: {failure:#}")),
    }
}
