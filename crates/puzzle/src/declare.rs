//! The `day!` macro, and how it accepts plain, `Option` and `Result` return types alike.

use crate::{Error, Result};

/// Declares the crate's `DAY`. It comes last in `lib.rs`, after every `#[aoc]` function.
///
/// - `direct` names the parser and the parts, so that `run` and `bench` parse once for both. It
///   may be left out; each solver then runs its own generator, as in aoc-runner.
/// - `solvers` lists the `#[aoc]` functions as aoc-runner names them: `#[aoc(day1, part2, plain)]`
///   is `day1_part2_plain`.
/// - Each further key calls the method of [`Day`](crate::Day) with that name.
///
/// ```text
/// day! {
///     year: 2021,
///     day: 1,
///     title: "Sonar Sweep",
///     direct: parse => [part1, part2],
///     solvers: [day1_part1, day1_part2],
///     sample: sample::generate,
///     trim_lines: true,
/// }
/// ```
#[macro_export]
macro_rules! day {
    (
        year: $year:tt,
        day: $day:expr,
        title: $title:expr,
        $(direct: $parse:path => [$part1:path $(, $part2:path)?],)?
        solvers: [$($solver:ident),* $(,)?]
        $(, $key:ident: $value:expr)* $(,)?
    ) => {
        #[cfg(not(rust_analyzer))]
        $crate::private::aoc_lib! { year = $year }

        /// This day, as the commands run it.
        pub static DAY: $crate::Day = $crate::Day::new($year, $day, $title, &[$(
            #[cfg(not(rust_analyzer))]
            $crate::Solver::new(stringify!($solver), Factory::$solver)
        ),*])
        $(.direct(|input| {
            #[allow(unused_imports)]
            use $crate::private::{Plain as _, Returned};
            let parsed = Returned($parse(input)).into_result()?;
            Ok($crate::Prepared::new(move |part| match part {
                $crate::Part::One => Ok(Returned($part1(&parsed)).into_result()?.to_string()),
                $($crate::Part::Two => Ok(Returned($part2(&parsed)).into_result()?.to_string()),)?
                #[allow(unreachable_patterns)]
                _ => Err($crate::Error::unsolved()),
            }))
        }))?
        $(.$key($value))*;
    };
}

/// What a day's function returned. Inherent methods win over [`Plain`]'s, which picks the
/// conversion by type.
pub struct Returned<T>(pub T);

impl<T, E: Into<Box<dyn std::error::Error>>> Returned<Result<T, E>> {
    /// Passes the error on.
    pub fn into_result(self) -> Result<T> {
        self.0.map_err(|error| error.into().into())
    }
}

impl<T> Returned<Option<T>> {
    /// Turns `None` into an error.
    pub fn into_result(self) -> Result<T> {
        self.0.ok_or_else(|| Error::new("the day returned `None`"))
    }
}

/// A returned value that cannot be a failure.
pub trait Plain<T> {
    /// Always `Ok`.
    fn into_result(self) -> Result<T>;
}

impl<T> Plain<T> for Returned<T> {
    fn into_result(self) -> Result<T> {
        Ok(self.0)
    }
}
