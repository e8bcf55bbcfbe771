//! What a comparison found out about one day. None of it is an answer to the player's own input.

use advent_puzzle::Part;
use advent_puzzle::private::Settings;
use serde::Serialize;

use super::judge::Trial;
use super::{Note, Origin};

/// How the player's solver did, where the right one has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It gave the same answer.
    Agrees,
    /// It gave another.
    Differs,
    /// It failed.
    Crashes,
    /// It ran out of time, and is not known to be right on small inputs.
    Hangs,
    /// It ran out of time, and is right on small inputs.
    Slow,
    /// A program ended well, but without a line for each answer.
    Silent,
    /// The part is not written yet.
    Unsolved,
    /// There was no input that both could be given.
    Untested,
}

impl Verdict {
    /// Whether the solver has a fault to mend.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Agrees | Self::Unsolved | Self::Untested)
    }
}

/// The findings. They serialise as `compare --json` prints them.
#[derive(Default, Serialize)]
pub struct Findings {
    /// The year.
    pub year: u16,
    /// The day.
    pub day: u8,
    /// `None` if the part was not compared.
    pub part1: Option<Summary>,
    /// `None` if the part was not compared.
    pub part2: Option<Summary>,
    /// `None` if no input was solved by both.
    pub micros: Option<Times>,
    /// A small input that shows a failure.
    pub counterexample: Option<Counterexample>,
    /// Why nothing could be compared.
    pub error: Option<String>,
    /// What else the player should know, or do next.
    #[serde(skip)]
    pub notes: Vec<Note>,
    /// Whether the right solver was the shipped one.
    #[serde(skip)]
    pub is_against_shipped: bool,
}

/// How one part did over all inputs.
#[derive(Serialize)]
pub struct Summary {
    /// The first failure, if there is one.
    pub verdict: Verdict,
    /// The verdict on the player's own input, if there is one.
    pub own: Option<Verdict>,
    /// How many inputs were tried.
    pub inputs: usize,
    /// On how many of them it failed.
    pub failures: usize,
    /// The input of the first failure.
    pub source: Option<String>,
    /// Why there was no answer on it.
    pub cause: Option<String>,
    /// Whether that input was generated.
    #[serde(skip)]
    pub is_generated: bool,
}

/// The mean times over the inputs that both solved, in microseconds.
#[derive(Clone, Copy, Serialize)]
pub struct Times {
    /// The player's solver's.
    pub yours: f64,
    /// The right solver's.
    pub shipped: f64,
    /// The first over the second.
    pub ratio: f64,
    /// Whether the player's time includes the start of a program.
    #[serde(skip)]
    pub includes_start: bool,
}

/// An input on which the player's solver fails.
#[derive(Serialize)]
pub struct Counterexample {
    /// Where it is stored, once it is.
    pub file: Option<String>,
    /// 1 or 2.
    pub part: usize,
    /// The input, with no final newline.
    pub input: String,
    /// The player's answer, or why there is none.
    pub yours: String,
    /// The right answer.
    pub shipped: String,
    /// Its trap's sentence, if it is a trap.
    pub about: Option<String>,
    /// The parameters that it needs.
    #[serde(skip)]
    pub settings: Settings,
}

impl Findings {
    /// Each part that was compared.
    pub fn summaries(&self) -> impl Iterator<Item = (Part, &Summary)> {
        let both = Part::BOTH.into_iter().zip([&self.part1, &self.part2]);
        both.filter_map(|(part, summary)| Some((part, summary.as_ref()?)))
    }

    /// Whether nothing failed.
    pub fn is_well(&self) -> bool {
        self.error.is_none() && self.summaries().all(|(_, it)| !it.verdict.is_failure())
    }

    /// Whether any part was tried on any input.
    pub fn has_compared(&self) -> bool {
        self.summaries().any(|(_, summary)| summary.inputs > 0)
    }
}

impl Summary {
    pub(super) fn of(part: Part, trials: &[Trial], has_own_input: bool) -> Self {
        let of_part = || trials.iter().filter(|trial| trial.part == part);
        let failures = || of_part().filter(|trial| trial.verdict.is_failure());
        let verdict = |trial: Option<&Trial>| trial.map_or(Verdict::Untested, |it| it.verdict);
        let (first, own) = (failures().next(), of_part().find(|it| it.case.origin == Origin::Own));
        Self {
            verdict: verdict(first.or_else(|| of_part().next())),
            own: has_own_input.then(|| verdict(own)),
            inputs: of_part().filter(|trial| trial.verdict != Verdict::Unsolved).count(),
            failures: failures().count(),
            source: first.map(|trial| trial.case.name.clone()),
            cause: first.filter(|it| it.verdict != Verdict::Differs).map(|it| it.yours.clone()),
            is_generated: first.is_some_and(|trial| {
                matches!(trial.case.origin, Origin::Sample | Origin::Small | Origin::Trap(_))
            }),
        }
    }
}

impl Times {
    pub(super) fn of(trials: &[Trial], includes_start: bool) -> Option<Self> {
        let timed: Vec<_> =
            trials.iter().filter_map(|it| Some((&it.case.name, it.micros?))).collect();
        let inputs = timed.chunk_by(|a, b| a.0 == b.0).count();
        let mean =
            |side: usize| timed.iter().map(|(_, micros)| micros[side]).sum::<f64>() / inputs as f64;
        let (yours, shipped) = (mean(0), mean(1));
        (shipped > 0.0).then_some(Self { yours, shipped, ratio: yours / shipped, includes_start })
    }
}

impl From<Trial> for Counterexample {
    fn from(Trial { case, part, yours, right, .. }: Trial) -> Self {
        Self {
            file: None,
            part: part.index() + 1,
            input: case.text.clone(),
            yours,
            shipped: right,
            about: if let Origin::Trap(about) = &case.origin { Some(about.clone()) } else { None },
            settings: case.settings.clone(),
        }
    }
}
