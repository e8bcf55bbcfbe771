//! The `day!` macro, and how it accepts plain, `Option` and `Result` return types alike.

use crate::{Error, Result};

/// Declares the crate's `DAY`. It comes last in `lib.rs`, and finds every `#[aoc]` function above.
///
/// The short form is for a day that has `parse`, `part1`, perhaps `part2`, and `sample::generate`,
/// and to which spaces at the ends of lines mean nothing. Each further key calls the method of
/// [`Day`](crate::Day) with that name.
///
/// ```text
/// day!(2021, 1, "Sonar Sweep");
/// day!(2015, 18, "Like a GIF For Your Yard", show: show::frames, params: &[&STEPS]);
/// ```
///
/// The long form assumes nothing.
///
/// - `direct` names the parser and the parts, so that `run` and `bench` parse once for both.
///   Without it each solver runs its own generator, as in aoc-runner.
/// - `solvers` is needed only for functions whose `#[aoc]` comes straight from `aoc_runner_derive`
///   and not from the prelude. It lists them as aoc-runner names them: `#[aoc(day1, part2, plain)]`
///   is `day1_part2_plain`.
///
/// ```text
/// day! {
///     year: 2021,
///     day: 1,
///     title: "Sonar Sweep",
///     direct: parse => [part1, part2],
///     trim_lines: true,
/// }
/// ```
#[macro_export]
macro_rules! day {
    (year: $year:tt, day: $day:expr, title: $title:expr $(, $($keys:tt)*)?) => {
        $crate::declare_day!($year, $day, $title, [] [] $($($keys)*)?);
    };
    ($year:tt, $day:expr, $title:expr $(, $($keys:tt)*)?) => {
        $crate::declare_day!(
            $year, $day, $title, []
            [.direct($crate::direct!(parse, |parsed| part1(parsed), {
                $crate::private::if_part2!({ part2(parsed) } { $crate::direct!(@unsolved) })
            }))]
            sample: sample::generate, trim_lines: true, $($($keys)*)?
        );
    };
}

/// Takes the keys of [`day!`] one at a time, and gathers the listed solvers and the method calls.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_day {
    (
        $year:tt, $day:expr, $title:expr, $listed:tt [$($calls:tt)*]
        direct: $parse:path => [$part1:path $(, $part2:path)?] $(, $($keys:tt)*)?
    ) => {
        $crate::declare_day!(
            $year, $day, $title, $listed
            [$($calls)* .direct($crate::direct!($parse, |parsed| $part1(parsed) $(, $part2(parsed))?))]
            $($($keys)*)?
        );
    };
    (
        $year:tt, $day:expr, $title:expr, [] $calls:tt
        solvers: [$($solver:ident),* $(,)?] $(, $($keys:tt)*)?
    ) => {
        $crate::declare_day!($year, $day, $title, [$($solver)*] $calls $($($keys)*)?);
    };
    (
        $year:tt, $day:expr, $title:expr, $listed:tt [$($calls:tt)*]
        $key:ident: $value:expr $(, $($keys:tt)*)?
    ) => {
        $crate::declare_day!($year, $day, $title, $listed [$($calls)* .$key($value)] $($($keys)*)?);
    };
    ($year:tt, $day:expr, $title:expr, [$($listed:ident)*] [$($calls:tt)*]) => {
        #[cfg(not(rust_analyzer))]
        $crate::declare_factory!($year $($listed)*);

        const _: () = assert!(
            $crate::private::fits_crate(option_env!("CARGO_PKG_NAME"), $year, $day),
            "the year and day in `day!` must be those in the name of this crate"
        );

        /// This day, as the commands run it.
        pub static DAY: $crate::Day = $crate::Day::new(
            $year,
            $day,
            $title,
            $crate::private::each_solver!([$crate::solvers] ($day) $($listed)*),
        )
        $($calls)*;
    };
}

/// aoc-runner's `Factory`. Listed solvers did not pass through our `#[aoc]`, so only aoc-runner knows
/// whether there are more.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_factory {
    ($year:tt) => {
        $crate::private::factory! {}
    };
    ($year:tt $($listed:ident)+) => {
        $crate::private::aoc_lib! { year = $year }
    };
}

/// Whether a crate of this name may hold that day. The xtask finds a day by its crate's name, so a
/// copied `day!` with another date would leave the shipped solver running in the player's place.
pub const fn fits_crate(name: Option<&str>, year: u16, day: u8) -> bool {
    let Some(name) = name else { return true };
    let [.., b'-', y1, y2, y3, y4, b'-', b'd', b'a', b'y', d1, d2] = *name.as_bytes() else {
        return true;
    };
    match (
        u16::from_str_radix(text(&[y1, y2, y3, y4]), 10),
        u8::from_str_radix(text(&[d1, d2]), 10),
    ) {
        (Ok(named_year), Ok(named_day)) => named_year == year && named_day == day,
        _ => true,
    }
}

const fn text(bytes: &[u8]) -> &str {
    if let Ok(text) = str::from_utf8(bytes) { text } else { "" }
}

/// The [`Solver`](crate::Solver)s with these constructors.
#[doc(hidden)]
#[macro_export]
macro_rules! solvers {
    ($($solver:ident)*) => {
        &[$(
            #[cfg(not(rust_analyzer))]
            $crate::Solver::new(stringify!($solver), Factory::$solver)
        ),*]
    };
}

/// The function that parses once for both parts.
#[doc(hidden)]
#[macro_export]
macro_rules! direct {
    (@unsolved) => {
        $crate::Result::<u8>::Err($crate::Error::unsolved())
    };
    ($parse:path, |$parsed:ident| $part1:expr) => {
        $crate::direct!($parse, |$parsed| $part1, $crate::direct!(@unsolved))
    };
    ($parse:path, |$parsed:ident| $part1:expr, $part2:expr) => {
        |input| {
            #[allow(unused_imports)]
            use $crate::private::{Plain as _, Returned};
            let owned = Returned($parse(input)).into_result()?;
            Ok($crate::Prepared::new(move |part| {
                let $parsed = &owned;
                Ok(match part {
                    $crate::Part::One => Returned($part1).into_result()?.to_string(),
                    $crate::Part::Two => Returned($part2).into_result()?.to_string(),
                })
            }))
        }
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
