//! Picking a day's solver, and running it once with its times.

use std::time::Duration;

use advent_puzzle::private::Settings;
use advent_puzzle::{Day, Error, Part, Prepared, Result, Solver, bail};
use serde::{Deserialize, Serialize};

use crate::guarded;

/// The time since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// Times in microseconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Micros {
    /// The parser's.
    pub parse: f64,
    /// Part 1's.
    pub part1: f64,
    /// Part 2's.
    pub part2: f64,
    /// That of the whole run.
    pub total: f64,
}

impl Micros {
    /// Each time, reduced over `all` by `reduce`.
    pub fn reduce(all: &[Self], reduce: impl Fn(Vec<f64>) -> f64) -> Self {
        let each = |time: fn(&Self) -> f64| reduce(all.iter().map(time).collect());
        let (part1, part2) = (each(|micros| micros.part1), each(|micros| micros.part2));
        Self {
            parse: each(|micros| micros.parse),
            part1,
            part2,
            total: each(|micros| micros.total),
        }
    }

    /// The time of `part`.
    pub fn of_part(&mut self, part: Part) -> &mut f64 {
        match part {
            Part::One => &mut self.part1,
            Part::Two => &mut self.part2,
        }
    }
}

/// Which of a day's code to run.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// One part alone.
    pub part: Option<Part>,
    /// An alternative solver, for the parts that have one of this name.
    pub solver: Option<String>,
    /// Go through aoc-runner even if the day has a direct path.
    pub through_runner: bool,
}

/// What came of one run.
#[derive(Debug, Default)]
pub struct Outcome {
    /// `None` for a part that was not run, failed or is unsolved.
    pub answers: [Option<String>; 2],
    /// Each with its part, or with none if the input was refused.
    pub errors: Vec<(Option<Part>, Error)>,
    /// The times.
    pub micros: Micros,
}

impl Plan {
    /// Refuses a solver's name that `day` does not have.
    pub fn check(&self, day: &Day) -> Result<()> {
        let mut names: Vec<_> = day.solvers().iter().filter_map(Solver::name).collect();
        names.sort_unstable();
        names.dedup();
        let Some(wanted) = self.solver.as_deref().filter(|name| !names.contains(name)) else {
            return Ok(());
        };
        let choices = if names.is_empty() { "no alternatives".into() } else { names.join(", ") };
        bail!("the day has no solver named `{wanted}`; it has {choices}")
    }

    /// This plan and, if `wanted`, one for each of the day's alternative solvers.
    pub fn with_alternatives(&self, day: &Day, wanted: bool) -> Vec<Self> {
        let solvers = day.solvers().iter().filter(|solver| wanted && self.covers(solver.part()));
        let alternatives = solvers.filter_map(|solver| {
            Some(Self { part: Some(solver.part()), solver: Some(solver.name()?.into()), ..*self })
        });
        [self.clone()].into_iter().chain(alternatives).collect()
    }

    /// Whether `part` is to be run.
    pub fn covers(&self, part: Part) -> bool {
        self.part.is_none_or(|only| only == part)
    }

    /// This plan, for the one part that has a stored answer if only one does. An example may fit
    /// only that part, and the other may never end on it.
    pub fn for_example(&self, stored: &[Option<String>; 2]) -> Self {
        let only = match stored {
            [Some(_), None] => Some(Part::One),
            [None, Some(_)] => Some(Part::Two),
            _ => None,
        };
        Self { part: self.part.or(only), ..self.clone() }
    }

    /// Runs `day` on a cleaned text. As each part ends without failing, `tell` gets its answer, if
    /// it is solved, and its time.
    pub fn run(
        &self,
        day: &Day,
        text: &str,
        settings: &Settings,
        clock: Clock,
        tell: impl FnMut(Part, Option<&str>, f64),
    ) -> Outcome {
        settings.during(day, || self.solve(day, text, clock, tell))
    }

    fn solve(
        &self,
        day: &Day,
        text: &str,
        clock: Clock,
        mut tell: impl FnMut(Part, Option<&str>, f64),
    ) -> Outcome {
        let mut outcome = Outcome::default();
        let mut prepared: Option<Prepared> = None;
        let mut is_shared = false;
        for part in Part::BOTH.into_iter().filter(|&part| self.covers(part)) {
            if !is_shared {
                let (result, micros) = timed(clock, || self.prepare(day, part, text));
                outcome.micros.parse += micros;
                match result {
                    Ok((ready, for_both)) => (prepared, is_shared) = (Some(ready), for_both),
                    Err(error) if error.is_unsolved() => {
                        tell(part, None, 0.0);
                        continue;
                    }
                    Err(error) => {
                        outcome.errors.push((None, error));
                        break;
                    }
                }
            }
            let Some(prepared) = &prepared else { continue };
            let (result, micros) = timed(clock, || prepared.solve(part));
            *outcome.micros.of_part(part) = micros;
            match result {
                Ok(answer) => {
                    tell(part, Some(outcome.answers[part.index()].insert(answer)), micros);
                }
                Err(error) if error.is_unsolved() => tell(part, None, micros),
                Err(error) => outcome.errors.push((Some(part), error)),
            }
        }
        outcome.micros.total = outcome.micros.parse + outcome.micros.part1 + outcome.micros.part2;
        outcome
    }

    /// The parsed input for `part`, and whether it serves both parts.
    fn prepare<'a>(&self, day: &Day, part: Part, text: &'a str) -> Result<(Prepared<'a>, bool)> {
        if self.solver.is_none()
            && !self.through_runner
            && let Some(direct) = day.prepare(text)
        {
            return Ok((direct?, true));
        }
        let of_part = || day.solvers().iter().filter(|solver| solver.part() == part);
        let named = |name| of_part().find(|solver| solver.name() == name);
        let solver =
            named(self.solver.as_deref()).or_else(|| named(None)).or_else(|| of_part().next());
        Ok((solver.ok_or_else(Error::unsolved)?.prepare(text)?, false))
    }
}

fn timed<T>(clock: Clock, work: impl FnOnce() -> Result<T>) -> (Result<T>, f64) {
    let start = clock();
    let result = guarded(work);
    (result, clock().saturating_sub(start).as_nanos() as f64 / 1e3)
}
