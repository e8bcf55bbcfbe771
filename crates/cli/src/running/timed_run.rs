//! Running a day once, with its times, and surviving its panics.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::Instant;

use advent_puzzle::{Day, Error, Part, Prepared, Result};
use advent_store::Answers;
use serde::{Deserialize, Serialize};

use crate::running::chosen_day::ChosenDay;
use crate::running::input::Input;

/// Times in microseconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Micros {
    pub parse: f64,
    pub part1: f64,
    pub part2: f64,
    pub total: f64,
}

impl Micros {
    pub fn parts(self) -> [f64; 2] {
        [self.part1, self.part2]
    }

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
#[derive(Default)]
pub struct Outcome {
    /// `None` for a part that was not run, failed or is unsolved.
    pub answers: [Option<String>; 2],
    /// Each with its part, or with none if the input was refused.
    pub errors: Vec<(Option<Part>, Error)>,
    pub micros: Micros,
}

impl Plan {
    /// Refuses a solver's name that `day` does not have.
    pub fn check(&self, day: &Day) -> anyhow::Result<()> {
        let mut names: Vec<_> =
            day.solvers().iter().filter_map(advent_puzzle::Solver::name).collect();
        names.sort_unstable();
        names.dedup();
        let Some(wanted) = self.solver.as_deref().filter(|name| !names.contains(name)) else {
            return Ok(());
        };
        let choices = if names.is_empty() { "no alternatives".into() } else { names.join(", ") };
        anyhow::bail!("the day has no solver named `{wanted}`; it has {choices}")
    }

    /// This plan and, if `wanted`, one for each of the day's alternative solvers.
    pub fn with_alternatives(&self, day: &Day, wanted: bool) -> Vec<Self> {
        let solvers = day.solvers().iter().filter(|solver| wanted && self.covers(solver.part()));
        let alternatives = solvers.filter_map(|solver| {
            Some(Self { part: Some(solver.part()), solver: Some(solver.name()?.into()), ..*self })
        });
        [self.clone()].into_iter().chain(alternatives).collect()
    }

    pub fn covers(&self, part: Part) -> bool {
        self.part.is_none_or(|only| only == part)
    }

    /// The day's title, with the solver's name if it is an alternative.
    pub fn title(&self, day: &ChosenDay) -> String {
        self.solver.as_ref().map_or(day.title().into(), |name| format!("{} [{name}]", day.title()))
    }

    /// This plan, for the one part that has a stored answer if only one does. An example may fit
    /// only that part, and the other may never end on it.
    pub fn for_example(&self, stored: &Answers) -> Self {
        let only = match stored.0 {
            [Some(_), None] => Some(Part::One),
            [None, Some(_)] => Some(Part::Two),
            _ => None,
        };
        Self { part: self.part.or(only), ..self.clone() }
    }

    pub fn run(&self, day: &Day, input: &Input) -> Outcome {
        self.run_and_tell(day, input, |_, _, _| {})
    }

    /// Calls `tell` as each part ends without failing, with its answer, if it is solved, and time.
    pub fn run_and_tell(
        &self,
        day: &Day,
        input: &Input,
        tell: impl FnMut(Part, Option<&str>, f64),
    ) -> Outcome {
        input.settings.during(day, || self.solve(day, &input.text, tell))
    }

    fn solve(
        &self,
        day: &Day,
        text: &str,
        mut tell: impl FnMut(Part, Option<&str>, f64),
    ) -> Outcome {
        let mut outcome = Outcome::default();
        let mut prepared: Option<Prepared> = None;
        let mut is_shared = false;
        for part in Part::BOTH.into_iter().filter(|&part| self.covers(part)) {
            if !is_shared {
                let (result, micros) = timed(|| self.prepare(day, part, text));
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
            let (result, micros) = timed(|| prepared.solve(part));
            *[&mut outcome.micros.part1, &mut outcome.micros.part2][part.index()] = micros;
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

fn timed<T>(work: impl FnOnce() -> Result<T>) -> (Result<T>, f64) {
    let start = Instant::now();
    let result = guarded(work);
    (result, start.elapsed().as_nanos() as f64 / 1e3)
}

thread_local! {
    /// Present while a day's code runs; the panic hook writes its report here.
    static PANIC_REPORT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs a day's code, and turns a panic into an error that says where it was.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().map_or_else(String::new, |place| format!(" at {place}"));
            let report =
                format!("panicked{place}: {}", info.payload_as_str().unwrap_or("no message"));
            let is_guarded = PANIC_REPORT
                .with_borrow_mut(|slot| slot.as_mut().map(|slot| *slot = report).is_some());
            if !is_guarded || std::env::var("RUST_BACKTRACE").is_ok_and(|setting| setting != "0") {
                usual(info);
            }
        }));
    });
    PANIC_REPORT.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let report = PANIC_REPORT.take().filter(|report| !report.is_empty());
    result.unwrap_or_else(|_| {
        Err(Error::new(report.unwrap_or_else(|| "a thread of the day panicked".into())))
    })
}
