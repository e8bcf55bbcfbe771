//! How the player's solver does on a day's traps and small samples.
//!
//! Many solvers fix a real input's size, and fail on every small one for that reason alone. So a
//! small input shows a fault only if the solver is right on others like it.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use advent_puzzle::Part;

use crate::compare::judge::{Judge, Trial};
use crate::compare::{Case, Comparison, FIRST_SEED, Host, Origin, Verdict};
use crate::guarded;
use crate::lesson::Lesson;

const MOST_SAMPLES: usize = 300;
/// A solver that is right on none of this many is right on none.
const ENOUGH_TO_JUDGE: usize = 25;
/// After the first sample that fails, this many more may bring a shorter one.
const TRIES_FOR_SHORTER: usize = 10;
/// Right on these many, a solver that timed out is taken to be slow and not wrong.
const ENOUGH_FOR_SLOW: usize = 60;
/// A small input gets this long, which leaves a program time to start.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_TIMEOUTS: usize = 2;

/// The day's traps, and then its small samples.
pub fn cases<'a>(comparison: &'a Comparison) -> impl Iterator<Item = Case> + 'a {
    let traps = Lesson::of(comparison.day).ok().flatten().into_iter().flat_map(|it| it.traps);
    let traps = (1..).zip(traps).map(|(number, trap)| {
        let fits = Part::BOTH.map(|part| trap.answer(part).is_some());
        let only = comparison.parts.iter().any(|part| !fits[part.index()]);
        let only = only.then_some(if fits[0] { Part::One } else { Part::Two });
        Case {
            only,
            ..comparison.case(format!("trap {number}"), &trap.input, Origin::Trap(trap.about))
        }
    });
    let samples = (FIRST_SEED..).take(MOST_SAMPLES).map_while(|seed| {
        let text = guarded(|| Ok(comparison.day.generate_small(seed))).ok()??;
        Some(comparison.case(format!("sample --small --seed {seed}"), &text, Origin::Small))
    });
    traps.chain(samples)
}

/// One part's trials on small inputs.
pub struct Evidence(Vec<Trial>);

impl Evidence {
    /// Tries small inputs until there is enough to explain `failure`, or all of them if the
    /// comparison is thorough and has none to explain.
    pub async fn gather<H: Host>(
        judge: &mut Judge<'_, H>,
        part: Part,
        failure: Option<&Trial>,
    ) -> Result<Self, H::Error> {
        let comparison = judge.comparison;
        let is_hang = failure.is_some_and(|trial| trial.verdict == Verdict::Hangs);
        let slowest = failure.filter(|_| !is_hang).map_or(Duration::ZERO, |trial| trial.time * 2);
        let patience = PATIENCE.max(slowest).min(comparison.timeout);
        let (mut evidence, began) = (Self(Vec::new()), judge.host.now());
        for case in cases(comparison).map(Rc::new) {
            let is_trap = case.origin != Origin::Small;
            let is_late =
                judge.host.now().saturating_sub(began) > comparison.shrink_for.max(PATIENCE);
            if evidence.timeouts(is_trap) >= MOST_TIMEOUTS && is_trap {
                continue;
            }
            if !is_trap && (is_late || evidence.is_enough(failure)) {
                break;
            }
            judge.host.progress(&format!("part {part} on {}", case.name));
            evidence.0.extend(judge.hold(&case, &[part], patience).await?.trials);
        }
        Ok(evidence)
    }

    fn is_enough(&self, failure: Option<&Trial>) -> bool {
        let tried = self.0.len();
        let is_hopeless = tried >= ENOUGH_TO_JUDGE && self.is_never_right();
        let is_explained = |failure: &Trial| match self.failure_like(failure) {
            Some(found) if found.case.origin != Origin::Small => self.is_often_right(),
            Some(_) => {
                let first = self.0.iter().position(|trial| explains(trial, failure));
                self.is_often_right()
                    && first.is_some_and(|first| tried > first + TRIES_FOR_SHORTER)
            }
            None => failure.verdict == Verdict::Hangs && tried >= ENOUGH_FOR_SLOW,
        };
        is_hopeless || self.timeouts(false) >= MOST_TIMEOUTS || failure.is_some_and(is_explained)
    }

    fn timeouts(&self, on_traps: bool) -> usize {
        let hangs = self.0.iter().filter(|trial| trial.verdict == Verdict::Hangs);
        hangs.filter(|trial| (trial.case.origin != Origin::Small) == on_traps).count()
    }

    pub fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.0.iter()
    }

    /// All but timeouts on traps, which may have large numbers that only a slow solver minds.
    pub fn counted(&self) -> impl Iterator<Item = &Trial> {
        self.0.iter().filter(|it| it.verdict != Verdict::Hangs || it.case.origin == Origin::Small)
    }

    /// Whether it gave two different right answers. One, or a 0, may be right by chance.
    pub fn is_often_right(&self) -> bool {
        let right = self.0.iter().filter(|it| it.verdict == Verdict::Agrees && it.right != "0");
        right.map(|trial| &trial.right).collect::<HashSet<_>>().len() >= 2
    }

    pub fn is_all_right(&self) -> bool {
        self.counted().next().is_some() && self.counted().all(|it| it.verdict == Verdict::Agrees)
    }

    /// Whether it failed on so many that this tells nothing of any one. A day that has only traps
    /// has too few to go by, unless the solver crashes on them all.
    pub fn is_never_right(&self) -> bool {
        let failures = self.counted().filter(|trial| trial.verdict.is_failure()).count();
        let has_samples = self.0.iter().any(|trial| trial.case.origin == Origin::Small);
        if has_samples {
            !self.is_often_right() && 2 * failures > self.0.len()
        } else {
            self.0.len() >= 2 && self.0.iter().all(|trial| trial.verdict == Verdict::Crashes)
        }
    }

    /// The first trap that explains `failure`, else the shortest sample that does.
    pub fn failure_like(&self, failure: &Trial) -> Option<&Trial> {
        let alike = self.counted().filter(|trial| explains(trial, failure));
        alike.min_by_key(|it| {
            (
                it.verdict == Verdict::Hangs,
                (it.case.origin == Origin::Small).then_some(it.case.text.len()),
            )
        })
    }
}

/// A solver that timed out may have any fault, which only a small input lets it get to.
fn explains(trial: &Trial, failure: &Trial) -> bool {
    trial.fails_like(failure) || failure.verdict == Verdict::Hangs && trial.verdict.is_failure()
}
