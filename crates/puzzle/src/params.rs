//! The numbers that a puzzle's examples change, such as a grid's size or a count of steps.

mod scope;
mod settings;
#[cfg(test)]
mod tests;

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use scope::{Id, Value};
pub use settings::Settings;

use crate::parse::Number;

/// A number that `--set` and `.params` files can change. List it under `params` in
/// [`day!`](crate::day!).
///
/// ```
/// use advent_puzzle::Param;
///
/// const WIDTH: Param<usize> = Param::new("width", 101, 1..=10_000);
/// assert_eq!(WIDTH.get(), 101);
/// assert_eq!(WIDTH.with(7, || WIDTH.get()), 7);
///
/// const STEPS: Param<u32> = Param::per_part("steps", [40, 50], 0..=60);
/// assert_eq!((STEPS.part1(), STEPS.part2()), (40, 50));
/// assert_eq!(STEPS.with(1, || (STEPS.part1(), STEPS.part2())), (1, 1));
/// ```
#[derive(Clone, Debug)]
pub struct Param<T> {
    id: Id,
    real: [T; 2],
    allowed: RangeInclusive<T>,
}

impl<T: Number + Display + Send + Sync + 'static> Param<T> {
    /// A parameter with the value that real inputs use, and the range that the day can handle.
    #[track_caller]
    pub const fn new(name: &'static str, real: T, allowed: RangeInclusive<T>) -> Self {
        Self::per_part(name, [real, real], allowed)
    }

    /// A parameter whose real value is not the same in the two parts. Setting it sets both.
    #[track_caller]
    pub const fn per_part(name: &'static str, real: [T; 2], allowed: RangeInclusive<T>) -> Self {
        Self { id: Id::new(name), real, allowed }
    }

    /// The value that was set, or else the real one. It is looked up, so read it outside loops.
    pub fn get(&self) -> T {
        self.part1()
    }

    /// The value in part 1.
    pub fn part1(&self) -> T {
        self.changed().unwrap_or(self.real[0])
    }

    /// The value in part 2.
    pub fn part2(&self) -> T {
        self.changed().unwrap_or(self.real[1])
    }

    /// Runs `test` with this value set, on this thread and the workers that
    /// `advent_kernels::threads` starts from it.
    ///
    /// # Panics
    /// If the value is out of range.
    pub fn with<R>(&self, value: T, test: impl FnOnce() -> R) -> R {
        assert!(self.allowed.contains(&value), "`{}` cannot be {value}", self.id.name);
        scope::with(vec![(self.id, Some(Arc::new(value)))], test)
    }

    fn changed(&self) -> Option<T> {
        scope::value_of(self.id)?.downcast_ref().copied()
    }

    fn read(&self, text: &str) -> Option<T> {
        text.parse().ok().filter(|value| self.allowed.contains(value))
    }
}

/// Like [`Param`], for a piece of text.
///
/// ```
/// use advent_puzzle::TextParam;
///
/// const NAME: TextParam = TextParam::new("name", "dasher", "letters", |text| !text.is_empty());
/// assert_eq!([NAME.get(), NAME.with("vixen", || NAME.get())], ["dasher", "vixen"]);
/// ```
#[derive(Clone, Debug)]
pub struct TextParam {
    id: Id,
    real: &'static str,
    allowed: &'static str,
    accepts: fn(&str) -> bool,
}

impl TextParam {
    /// `allowed` says in a few words which values `accepts` takes.
    #[track_caller]
    pub const fn new(
        name: &'static str,
        real: &'static str,
        allowed: &'static str,
        accepts: fn(&str) -> bool,
    ) -> Self {
        Self { id: Id::new(name), real, allowed, accepts }
    }

    /// The value that was set, or else the real one.
    pub fn get(&self) -> String {
        let changed = scope::value_of(self.id).and_then(|value| value.downcast_ref().cloned());
        changed.unwrap_or_else(|| self.real.into())
    }

    /// Runs `test` with this value set, on this thread and the workers that
    /// `advent_kernels::threads` starts from it.
    ///
    /// # Panics
    /// If the value is not allowed.
    pub fn with<R>(&self, value: &str, test: impl FnOnce() -> R) -> R {
        assert!((self.accepts)(value), "`{}` cannot be {value}", self.id.name);
        scope::with(vec![(self.id, Some(Arc::new(value.to_owned())))], test)
    }
}

/// A [`Param`] or a [`TextParam`], as the commands see it.
pub trait AnyParam: Debug + Sync + RefUnwindSafe {
    /// What tells it from another day's parameter of the same name.
    fn id(&self) -> Id;
    /// What `--set` calls it.
    fn name(&self) -> &'static str {
        self.id().name
    }
    /// What `text` stands for, if it is allowed.
    fn value(&self, text: &str) -> Option<Value>;
    /// Its real value and its range, for a message.
    fn describe(&self) -> String;
    /// Whether `text` differs from the real value, or `None` if it is not allowed.
    fn is_changed_by(&self, text: &str) -> Option<bool>;
}

impl<T: Number + Display + Debug + Send + Sync + RefUnwindSafe + 'static> AnyParam for Param<T> {
    fn id(&self) -> Id {
        self.id
    }

    fn value(&self, text: &str) -> Option<Value> {
        Some(Arc::new(self.read(text)?))
    }

    fn describe(&self) -> String {
        let ([one, two], low, high) = (self.real, self.allowed.start(), self.allowed.end());
        let real = if one == two { one.to_string() } else { format!("{one}, and {two} in part 2") };
        format!("{real}; from {low} to {high}")
    }

    fn is_changed_by(&self, text: &str) -> Option<bool> {
        self.read(text).map(|value| self.real != [value; 2])
    }
}

impl AnyParam for TextParam {
    fn id(&self) -> Id {
        self.id
    }

    fn value(&self, text: &str) -> Option<Value> {
        (self.accepts)(text).then(|| Arc::new(text.to_owned()) as Value)
    }

    fn describe(&self) -> String {
        format!("{}; {}", self.real, self.allowed)
    }

    fn is_changed_by(&self, text: &str) -> Option<bool> {
        (self.accepts)(text).then_some(text != self.real)
    }
}
