//! The player's solver against a right one: where they differ, and a small input that shows why.
//!
//! The functions are `async` so that a page can wait for a solver in a worker. A [`Host`] that
//! blocks never leaves one pending, and [`at_once`] runs it.

mod explain;
mod findings;
mod judge;
mod note;
mod report;
mod shape;
mod shrink;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use advent_puzzle::private::Settings;
use advent_puzzle::{Day, Part};
pub use findings::{Counterexample, Findings, Summary, Times, Verdict};
pub use note::Note;
pub use report::{Line, Tone};

use self::judge::{Judge, Trial};
use crate::guarded;
use crate::printed::Reply;
use crate::text::Cleaned;

/// The seed of the first sample.
pub const FIRST_SEED: u64 = 1;
const SHORTEST_MOMENT: Duration = Duration::from_secs(1);
/// The time for shrinking holds this many moments.
const MOMENTS: u32 = 20;

/// What runs the two solvers, and has a clock.
#[allow(async_fn_in_trait, reason = "no future leaves its thread")]
pub trait Host {
    /// Why a solver could not be run at all. A solver's own failure is a [`Reply`].
    type Error;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Runs a solver, and gives its reply to each part. Only those that were asked are read.
    async fn ask(&mut self, side: Side, question: Question<'_>) -> Result<[Reply; 2], Self::Error>;

    /// Hears what is being tried now, in a few words.
    fn progress(&mut self, doing: &str);

    /// Hears that an input was left out, and why.
    fn skipped(&mut self, reason: &str);
}

/// One of the two solvers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player's.
    Yours,
    /// The one that is taken to be right.
    Right,
}

/// An input for a solver.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The input, with no final newline. Spaces at the ends of its lines are kept.
    pub text: &'a str,
    /// The day's parameters that are changed.
    pub settings: &'a Settings,
    /// The parts whose answers are wanted.
    pub parts: &'a [Part],
    /// How long one run may take.
    pub timeout: Duration,
}

/// An input that both solvers are given.
#[derive(Clone, Debug)]
pub struct Case {
    /// The file, or how to make the sample.
    pub name: String,
    /// The input, with no final newline.
    pub text: String,
    /// The day's parameters that it changes.
    pub settings: Settings,
    /// What sort of input it is.
    pub origin: Origin,
    /// The one part that it fits, if it does not fit both.
    pub only: Option<Part>,
}

/// What sort of input a [`Case`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player's own.
    Own,
    /// An example, or another input that the player keeps.
    Example,
    /// A counterexample that was saved earlier.
    Saved,
    /// A generated input of a real one's size.
    Sample,
    /// A small generated input.
    Small,
    /// A trap, with its sentence.
    Trap(String),
}

/// What to compare, and how hard to try.
pub struct Comparison<'a> {
    /// The day that has the title, samples and traps, if there are any.
    pub day: &'a Day,
    /// The parts to compare.
    pub parts: Vec<Part>,
    /// The player's own input first, if there is one, and then the stored examples.
    pub stored: Vec<Case>,
    /// The parameters that are changed for every generated input.
    pub settings: Settings,
    /// For each part, whether the answer to the player's input must not be given away.
    pub is_secret: [bool; 2],
    /// Whether the player's solver is a program, which answers all parts in one run.
    pub is_program: bool,
    /// Whether the right solver is the shipped one, and not another of the player's.
    pub is_against_shipped: bool,
    /// How many samples of a real input's size to try.
    pub samples: u16,
    /// Whether traps and small samples count too, and do not only explain.
    pub is_thorough: bool,
    /// A run that takes longer than this is stopped.
    pub timeout: Duration,
    /// The time for finding a small input.
    pub shrink_for: Duration,
}

impl Comparison<'_> {
    /// Looks for differences, and explains one.
    pub async fn run<H: Host>(&self, host: &mut H) -> Result<Findings, H::Error> {
        let mut judge = Judge::new(self, host);
        let trials = self.try_real_sizes(&mut judge).await?;
        explain::findings(&mut judge, trials).await
    }

    async fn try_real_sizes<H: Host>(
        &self,
        judge: &mut Judge<'_, H>,
    ) -> Result<Vec<Trial>, H::Error> {
        let samples = (FIRST_SEED..).take(self.samples.into()).map_while(|seed| {
            let text = guarded(|| Ok(self.day.generate(seed, 1))).ok()??;
            Some(self.case(format!("sample --seed {seed}"), &text, Origin::Sample))
        });
        let (mut open, mut trials) = (self.parts.clone(), Vec::<Trial>::new());
        let mut deadline = Duration::MAX;
        for case in self.stored.iter().cloned().chain(samples).map(Rc::new) {
            let began = judge.host.now();
            if open.is_empty() || case.origin == Origin::Sample && began > deadline {
                break;
            }
            judge.host.progress(if case.origin == Origin::Own { "your input" } else { &case.name });
            let round = judge.hold(&case, &open, self.timeout).await?;
            for reason in round.skipped {
                judge.host.skipped(&format!("{}: {reason}", case.name));
            }
            for trial in &round.trials {
                // Trying such a part again would tell nothing, or take as long again.
                match trial.verdict {
                    Verdict::Hangs if self.is_program => open.clear(),
                    Verdict::Hangs | Verdict::Unsolved => open.retain(|&part| part != trial.part),
                    _ => {}
                }
                if trial.verdict.is_failure() && case.origin != Origin::Saved {
                    // More failures give a choice of input to shrink, but are not worth a wait.
                    deadline = deadline.min(began + self.moment());
                }
            }
            trials.extend(round.trials);
        }
        Ok(trials)
    }

    /// A short wait. It grows with the time for shrinking, so that one option suits a slow machine.
    fn moment(&self) -> Duration {
        SHORTEST_MOMENT.max(self.shrink_for / MOMENTS)
    }

    fn case(&self, name: String, text: &str, origin: Origin) -> Case {
        let text = Cleaned::new(text, false).text;
        Case { name, text, settings: self.settings.clone(), origin, only: None }
    }
}

/// The result of a comparison whose [`Host`] blocks.
///
/// # Panics
/// If the host leaves it pending.
pub fn at_once<T>(comparison: impl Future<Output = T>) -> T {
    match std::pin::pin!(comparison).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("a host that blocks is never pending"),
    }
}
