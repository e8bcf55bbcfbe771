//! A made-up day: part 1 adds up the numbers, and part 2 counts the different ones.

use std::collections::HashSet;
use std::convert::Infallible;

use advent_puzzle::Rng;

use super::*;
use crate::printed::Said;

const LESSON: &str = "# Sums\n## Hints\n### Part 1\n1. Add.\n## How it works\nAdd.\n## Traps\n\
                      ### Two numbers are equal\n```\n7\n7\n```\n- Part 1: 14\n- Part 2: 1";
static BARE: Day = Day::new(2030, 1, "Sums", &[]).sample(|rng, _| numbers(rng, 50, 1000));
static TAUGHT: Day = BARE.small(|rng| numbers(rng, 4, 9)).lesson(LESSON);

fn numbers(rng: &mut Rng, count: usize, bound: u32) -> String {
    (0..count).map(|_| rng.u32(1..bound).to_string() + "\n").collect()
}

#[allow(clippy::unnecessary_wraps, reason = "it has the type of a solver")]
fn sum(numbers: &[u32]) -> Option<u32> {
    Some(numbers.iter().sum())
}

/// The player's part 1, which gives `None` to run out of time, and `u32::MAX` to crash.
struct Fake(fn(&[u32]) -> Option<u32>);

impl Host for Fake {
    type Error = Infallible;

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    async fn ask(&mut self, side: Side, question: Question<'_>) -> Result<[Reply; 2], Infallible> {
        let numbers: Result<Vec<u32>, _> = question.text.lines().map(str::parse).collect();
        let solver = if side == Side::Right { sum } else { self.0 };
        let said = match numbers.as_deref().map(solver) {
            Ok(Some(u32::MAX)) | Err(_) => Said::Crashed("oh".into()),
            Ok(Some(answer)) => Said::Answer(answer.to_string()),
            Ok(None) => Said::TimedOut,
        };
        Ok([Reply::new(said, 1.0), Reply::default()])
    }

    fn progress(&mut self, _: &str) {}

    fn skipped(&mut self, _: &str) {}
}

fn comparison(day: &'static Day, stored: &[(Origin, &str)]) -> Comparison<'static> {
    let mut comparison = Comparison {
        day,
        parts: vec![Part::One],
        stored: Vec::new(),
        settings: Settings::default(),
        is_secret: [true; 2],
        is_program: false,
        is_against_shipped: true,
        samples: 10,
        is_thorough: false,
        timeout: Duration::from_secs(30),
        shrink_for: Duration::from_secs(20),
    };
    let case =
        |(origin, text): &(Origin, &str)| comparison.case("a.txt".into(), text, origin.clone());
    comparison.stored = stored.iter().map(case).collect();
    comparison
}

fn run(comparison: &Comparison, solver: fn(&[u32]) -> Option<u32>) -> (Findings, String) {
    let Ok(findings) = at_once(comparison.run(&mut Fake(solver)));
    let report = findings.lines().into_iter().map(|line| line.text + "\n").collect();
    (findings, report)
}

fn as_a_set(numbers: &[u32]) -> Option<u32> {
    sum(&Vec::from_iter(numbers.iter().copied().collect::<HashSet<_>>()))
}

const OWN: &str = "500\n600\n500\n700\n800\n900";

#[test]
fn a_trap_explains_a_wrong_answer() {
    let (findings, report) = run(&comparison(&TAUGHT, &[(Origin::Own, OWN)]), as_a_set);
    assert!(report.starts_with("Part 1: ✗ wrong on your input\n"), "{report}");
    let shown = "It also fails on this input, in which two numbers are equal:\n7\n7\n  Yours: 7   Right: 14\n";
    assert!(report.ends_with(shown) && !report.contains("4000"), "{report}");
    assert_eq!(findings.part1.unwrap().own, Some(Verdict::Differs));
}

#[test]
fn a_solver_that_is_right_on_the_own_input_is_told_so() {
    let (_, report) = run(&comparison(&TAUGHT, &[(Origin::Own, "1\n2")]), as_a_set);
    assert!(report.contains("✓ right on your input, but differs on a generated one"), "{report}");
}

#[test]
fn a_small_sample_is_cut_down_where_no_trap_fits() {
    let loses_eights = |numbers: &[u32]| Some(numbers.iter().filter(|&it| it % 8 != 0).sum());
    let found = run(&comparison(&TAUGHT, &[]), loses_eights).0.counterexample.unwrap();
    assert_eq!((found.input.as_str(), found.about), ("8", None));
}

#[test]
fn without_small_inputs_a_sample_is_shrunk_and_gains_no_zero() {
    let skips_the_first = |numbers: &[u32]| sum(&numbers[1..]).map(|sum| sum + 1);
    assert_eq!(run(&comparison(&BARE, &[]), skips_the_first).0.counterexample.unwrap().input, "2");
}

#[test]
fn a_solver_that_fixes_the_size_is_not_shown_a_small_input() {
    let solver = |numbers: &[u32]| if numbers.len() == 50 { as_a_set(numbers) } else { Some(1) };
    for day in [&TAUGHT, &BARE] {
        let (findings, _) = run(&comparison(day, &[]), |numbers| {
            if numbers.len() == 50 { as_a_set(numbers) } else { sum(numbers).map(|sum| sum + 1) }
        });
        assert_eq!(findings.counterexample.unwrap().input.lines().count(), 50);
        assert_eq!(findings.notes, [Note::FixedSize]);
    }
    let thorough = Comparison { is_thorough: true, samples: 0, ..comparison(&TAUGHT, &[]) };
    assert!(!run(&thorough, solver).0.is_well());
}

#[test]
fn only_a_thorough_comparison_counts_small_inputs() {
    let solver = |numbers: &[u32]| if numbers == [7, 7] { Some(7) } else { sum(numbers) };
    let (findings, _) = run(&comparison(&TAUGHT, &[]), solver);
    assert_eq!((findings.is_well(), findings.notes), (true, vec![Note::CouldTryHarder]));
    let (findings, _) = run(&Comparison { is_thorough: true, ..comparison(&TAUGHT, &[]) }, solver);
    assert_eq!(findings.part1.unwrap().source.unwrap(), "trap 1");
    assert_eq!(findings.counterexample.unwrap().input, "7\n7");
}

#[test]
fn right_on_small_inputs_and_out_of_time_on_large_ones_is_slow() {
    let own = comparison(&TAUGHT, &[(Origin::Own, OWN)]);
    let (findings, report) = run(&own, |numbers| sum(numbers).filter(|&sum| sum < 100));
    assert!(report.starts_with("Part 1: ✗ right on small inputs, too slow on yours"), "{report}");
    assert!(findings.counterexample.is_none() && findings.notes == [Note::TooSlow(Part::One)]);

    let (findings, _) = run(&own, |_| None);
    assert!(findings.counterexample.is_none() && findings.part1.unwrap().verdict == Verdict::Hangs);
    let (findings, _) = run(&own, |numbers| as_a_set(numbers).filter(|&sum| sum < 100));
    assert_eq!(findings.counterexample.unwrap().input, "7\n7");
}

#[test]
fn a_solver_that_ignores_its_input_gets_no_counterexample() {
    for day in [&TAUGHT, &BARE] {
        let own = comparison(day, &[(Origin::Own, OWN)]);
        let (constant, crashing) = (run(&own, |_| Some(4000)).0, run(&own, |_| Some(u32::MAX)).0);
        assert!(constant.counterexample.is_none() && crashing.counterexample.is_none());
        assert_eq!(constant.notes, [Note::SameAnswer]);
        assert_eq!(crashing.notes, [Note::AlwaysCrashes("oh".into())]);
    }
}

#[test]
fn a_failure_on_a_saved_counterexample_alone_is_named() {
    let solver = |numbers: &[u32]| if numbers == [0] { Some(1) } else { sum(numbers) };
    let (findings, _) = run(&comparison(&TAUGHT, &[(Origin::Saved, "0")]), solver);
    assert_eq!(findings.notes, [Note::OnlySaved("a.txt".into())]);
}

/// A machine on which no solver starts within 2 s.
struct Busy(Fake);

impl Host for Busy {
    type Error = Infallible;

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    async fn ask(&mut self, side: Side, question: Question<'_>) -> Result<[Reply; 2], Infallible> {
        if question.timeout < Duration::from_secs(2) {
            return Ok([Reply::new(Said::TimedOut, 1.0), Reply::default()]);
        }
        self.0.ask(side, question).await
    }

    fn progress(&mut self, _: &str) {}

    fn skipped(&mut self, _: &str) {}
}

#[test]
fn more_time_for_shrinking_also_gives_each_try_longer() {
    let lines_left = |seconds| {
        let shrink_for = Duration::from_secs(seconds);
        let comparison = Comparison { shrink_for, ..comparison(&BARE, &[]) };
        let Ok(findings) = at_once(comparison.run(&mut Busy(Fake(|numbers| sum(&numbers[1..])))));
        findings.counterexample.unwrap().input.lines().count()
    };
    assert_eq!([20, 600].map(lines_left), [50, 1]);
}
