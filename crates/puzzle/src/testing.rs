//! Seeded property tests for days. Needs the `testing` feature.

pub use crate::show::still::{Still, last_frame};
use crate::{Day, Rng};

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

/// Runs `test` on generated inputs of a few lines, and prints the one on which it fails.
///
/// # Panics
/// If the day has no generator of small inputs.
pub fn for_small_samples(day: &Day, cases: u32, test: impl Fn(&str)) {
    for_seed_values(cases, &|seed| {
        let input = day.generate_small(seed).expect("the day has a generator of small inputs");
        let _note = OnFailure(&|| format!("The input was:\n{input}"));
        test(&input);
    });
}

/// The seeds count up from 0, so `advent sample --seed` makes a failing sample again.
fn for_seed_values(cases: u32, test: &dyn Fn(u64)) {
    for seed in 0..u64::from(cases) {
        let _note = OnFailure(&|| format!("The seed was {seed}."));
        test(seed);
    }
}

/// Prints a note if a panic drops it.
struct OnFailure<'a>(&'a dyn Fn() -> String);

impl Drop for OnFailure<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0());
        }
    }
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
