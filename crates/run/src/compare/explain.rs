//! From the trials to the findings: what kind of fault a solver has, and an input that shows it.

mod minimal;
mod small;

use advent_puzzle::Part;

use self::small::Evidence;
use super::judge::{Judge, Trial};
use super::{Findings, Host, Note, Origin, Summary, Times, Verdict};

pub async fn findings<H: Host>(
    judge: &mut Judge<'_, H>,
    mut trials: Vec<Trial>,
) -> Result<Findings, H::Error> {
    let comparison = judge.comparison;
    let mut findings = Findings {
        year: comparison.day.year(),
        day: comparison.day.number(),
        micros: Times::of(&trials, comparison.is_program),
        is_against_shipped: comparison.is_against_shipped,
        ..Findings::default()
    };
    // A failure on the player's own input is the one that they came about.
    let fails_own = |part: Part| {
        trials
            .iter()
            .any(|it| it.part == part && it.case.origin == Origin::Own && it.verdict.is_failure())
    };
    let mut parts = comparison.parts.clone();
    parts.sort_by_key(|&part| !fails_own(part));
    for part in parts {
        let (mut own, others): (Vec<_>, _) = trials.into_iter().partition(|it| it.part == part);
        explain(judge, part, &mut own, &mut findings).await?;
        trials = [own, others].concat();
    }
    let has_own_input = comparison.stored.iter().any(|case| case.origin == Origin::Own);
    [findings.part1, findings.part2] = Part::BOTH.map(|part| {
        comparison.parts.contains(&part).then(|| Summary::of(part, &trials, has_own_input))
    });
    let has_more = !comparison.is_thorough && small::cases(comparison).next().is_some();
    if has_more && findings.is_well() && findings.has_compared() {
        findings.notes.push(Note::CouldTryHarder);
    }
    findings.notes.dedup();
    Ok(findings)
}

/// Adds what can be said of one part's `trials` to the findings.
async fn explain<H: Host>(
    judge: &mut Judge<'_, H>,
    part: Part,
    trials: &mut Vec<Trial>,
    findings: &mut Findings,
) -> Result<(), H::Error> {
    let is_thorough = judge.comparison.is_thorough;
    let first_failure =
        |trials: &[Trial]| trials.iter().find(|it| it.verdict.is_failure()).cloned();
    let first = first_failure(trials);
    let needs_small_inputs = match first.as_ref().map(|trial| trial.verdict) {
        None => is_thorough && trials.iter().all(|trial| trial.verdict != Verdict::Unsolved),
        Some(Verdict::Hangs) => true,
        Some(_) => is_thorough || findings.counterexample.is_none(),
    };
    if !needs_small_inputs {
        return Ok(());
    }
    if !is_thorough && let Some(saved) = only_saved(trials) {
        findings.notes.push(Note::OnlySaved(saved.case.name.clone()));
        findings.counterexample = Some(saved.clone().into());
        return Ok(());
    }
    let small = Evidence::gather(judge, part, first.as_ref()).await?;
    let was_right = trials.iter().any(|trial| trial.verdict == Verdict::Agrees);
    let has_fixed_size = was_right && small.is_never_right();
    if is_thorough && !has_fixed_size {
        trials.extend(small.counted().cloned());
    }
    let Some(first) = first_failure(trials) else {
        findings.notes.extend(has_fixed_size.then_some(Note::FixedSize));
        return Ok(());
    };
    if let Some(note) = stuck(trials, &small) {
        findings.notes.push(note);
        return Ok(());
    }
    let found = small.failure_like(&first).filter(|_| !has_fixed_size);
    if first.verdict == Verdict::Hangs && (found.is_none() || !small.is_often_right()) {
        for trial in
            trials.iter_mut().filter(|it| it.verdict == Verdict::Hangs && small.is_all_right())
        {
            trial.verdict = Verdict::Slow;
        }
        findings.notes.push(Note::TooSlow(part));
    } else if findings.counterexample.is_none() {
        let shown = minimal::find(judge, trials, &small, found, has_fixed_size).await?;
        findings.notes.extend(shown.note);
        findings.counterexample = shown.trial.map(Into::into);
    }
    Ok(())
}

/// The first failure, if all of them are on counterexamples that were saved earlier.
fn only_saved(trials: &[Trial]) -> Option<&Trial> {
    let failures = || trials.iter().filter(|trial| trial.verdict.is_failure());
    let is_saved = |trial: &Trial| trial.case.origin == Origin::Saved;
    failures().next().filter(|_| failures().all(is_saved) && !trials.iter().all(is_saved))
}

/// Why no input could show this solver's fault, if its replies do not depend on the input.
fn stuck(trials: &[Trial], small: &Evidence) -> Option<Note> {
    let all = || trials.iter().chain(small.trials());
    let first = all().next()?;
    let has_one_answer = all().all(|trial| trial.micros.is_some() && trial.yours == first.yours);
    if all().all(|trial| trial.verdict == Verdict::Silent) {
        Some(Note::Silent)
    } else if has_one_answer && all().any(|trial| trial.right != first.right) {
        Some(Note::SameAnswer)
    } else if small.trials().next().is_some() && all().all(|it| it.verdict == Verdict::Crashes) {
        Some(Note::AlwaysCrashes(first.yours.clone()))
    } else {
        None
    }
}
