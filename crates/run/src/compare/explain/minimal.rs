//! The input to show: a trap as it is, or the smallest that shrinking finds.

use std::rc::Rc;
use std::time::Duration;

use super::small::Evidence;
use crate::compare::judge::{Judge, Trial};
use crate::compare::shape::Shape;
use crate::compare::shrink::{Reach, shrink};
use crate::compare::{Case, Host, Note, Origin, Verdict};
use crate::text::Cleaned;

/// A small sample is nearly there already.
const TIME_FOR_A_SMALL_SAMPLE: Duration = Duration::from_secs(1);

pub struct Shown {
    pub trial: Option<Trial>,
    pub note: Option<Note>,
}

/// `trials` are one part's, with at least one failure. `found` is a small input that explains it.
pub async fn find<H: Host>(
    judge: &mut Judge<'_, H>,
    trials: &[Trial],
    small: &Evidence,
    found: Option<&Trial>,
    has_fixed_size: bool,
) -> Result<Shown, H::Error> {
    let was_right = trials.iter().chain(small.trials()).any(|it| it.verdict == Verdict::Agrees);
    if let Some(found) = found {
        let limit = judge.comparison.shrink_for.min(TIME_FOR_A_SMALL_SAMPLE);
        let is_cut = found.case.origin == Origin::Small && found.verdict != Verdict::Hangs;
        let limit = if is_cut && small.is_often_right() { limit } else { Duration::ZERO };
        let shrunk = shrunk(judge, found, Reach::WholePieces, limit, None).await?;
        let trial = shrunk.best.or_else(|| Some(found.clone()));
        return Ok(Shown { trial, note: (!was_right).then_some(Note::NeverRight) });
    }

    let failures = || trials.iter().filter(|trial| trial.verdict.is_failure());
    let Some(first) = failures().next() else { return Ok(Shown { trial: None, note: None }) };
    let alike = failures().filter(|trial| trial.fails_like(first));
    let start =
        alike.min_by_key(|it| (it.case.origin == Origin::Own, it.case.text.len())).unwrap_or(first);
    // What is cut from the player's input may well keep its answer.
    let own =
        trials.iter().find(|it| it.case.origin == Origin::Own && it.case.text == start.case.text);
    let secret =
        own.filter(|_| judge.comparison.is_secret[start.part.index()]).map(|it| &*it.right);
    let limit = if has_fixed_size { Duration::ZERO } else { judge.comparison.shrink_for };
    let shrunk = shrunk(judge, start, Reach::Anything, limit, secret).await?;
    if start.verdict == Verdict::Crashes && !was_right && !shrunk.was_right {
        return Ok(Shown { trial: None, note: Some(Note::AlwaysCrashes(first.yours.clone())) });
    }
    // Right at a real input's size and at no other, a solver fails a cut input for its size alone.
    let only_shows_size =
        was_right && !small.is_often_right() && !shrunk.was_right && shrunk.best.is_some();
    let has_fixed_size = has_fixed_size || only_shows_size && judge.comparison.is_against_shipped;
    let best = shrunk.best.filter(|_| !has_fixed_size);
    let trial = best.or_else(|| secret.is_none().then(|| start.clone()));
    let note = if trial.is_none() {
        Some(Note::WouldSpoil)
    } else {
        has_fixed_size.then_some(Note::FixedSize)
    };
    Ok(Shown { trial, note })
}

struct Shrunk {
    /// The smallest failing input, if one is smaller than the first and keeps the secret.
    best: Option<Trial>,
    /// Whether the solver was right on any of the inputs that were tried.
    was_right: bool,
}

async fn shrunk<H: Host>(
    judge: &mut Judge<'_, H>,
    start: &Trial,
    reach: Reach,
    limit: Duration,
    secret: Option<&str>,
) -> Result<Shrunk, H::Error> {
    let comparison = judge.comparison;
    let (day, shape) = (comparison.day, Shape::of(&start.case.text));
    let is_realistic = |text: &str| day.is_realistic(&Cleaned::new(text, day.trims_lines()).text);
    let must_be_realistic = is_realistic(&start.case.text);
    // A program computes every part, so each must stay valid for the mended one to pass.
    let parts =
        if comparison.is_program && start.is_whole { &comparison.parts[..] } else { &[start.part] };
    // An input that runs out of time is not tried again, so each gets plenty.
    let moment = comparison.moment();
    let patience = (start.time * 10).max(moment).min(comparison.timeout);
    let (mut result, began) = (Shrunk { best: None, was_right: false }, judge.host.now());
    shrink(&start.case.text, reach, async |text: &str| {
        let left = limit.saturating_sub(judge.host.now().saturating_sub(began));
        if left.is_zero() {
            return Ok(None);
        }
        if !shape.is_kept_by(text) || must_be_realistic && !is_realistic(text) {
            return Ok(Some(false));
        }
        judge.host.progress(&format!("a smaller input, of {} bytes", text.len()));
        let case =
            Rc::new(Case { text: text.into(), origin: Origin::Small, ..(*start.case).clone() });
        let round = judge.hold_if(&case, parts, patience.min(left.max(moment)), true).await?;
        let Some(trial) = round.trials.into_iter().find(|trial| trial.part == start.part) else {
            return Ok(Some(false));
        };
        result.was_right |= trial.verdict == Verdict::Agrees;
        let shows_fault = trial.fails_like(start);
        if shows_fault && secret != Some(&trial.right) {
            result.best = Some(trial);
        }
        Ok(Some(shows_fault))
    })
    .await?;
    Ok(result)
}
