//! Seeded property tests for days. Needs the `testing` feature.

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub use crate::show::still::{Still, last_frame};
use crate::{Day, Rng};

/// Runs `test` on values of `strategy`, the same ones each time, and shrinks a failing one.
///
/// # Panics
/// If `test` does.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(0);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// Runs `test` with differently seeded generators, for inputs of the test's own making.
pub fn for_seeds(cases: u32, test: impl Fn(&mut Rng)) {
    for_seed_values(cases, &|seed| test(&mut Rng::with_seed(seed)));
}

/// Runs `test` on generated inputs of a real input's size.
///
/// # Panics
/// If the day has no generator.
pub fn for_samples(day: &Day, cases: u32, test: impl Fn(&str)) {
    for_seed_values(cases, &|seed| test(&day.generate(seed, 1).expect("the day has a generator")));
}

/// Not generic, so that proptest's runner is compiled once and not in every day.
#[inline(never)]
fn for_seed_values(cases: u32, test: &dyn Fn(u64)) {
    for_all(cases, any::<u64>().no_shrink(), test);
}

/// The text of the error in `result`, with its position.
///
/// # Panics
/// If `result` is `Ok`.
#[track_caller]
pub fn refusal<T>(result: crate::Result<T>) -> String {
    match result {
        Ok(_) => panic!("expected an error"),
        Err(error) => error.to_string(),
    }
}
