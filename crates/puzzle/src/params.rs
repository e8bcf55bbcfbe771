//! The numbers that a puzzle's examples change, such as a grid's size or a count of steps.

use std::cell::RefCell;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::{PoisonError, RwLock};

use crate::parse::Number;
use crate::{Day, Error, Result};

type Values = Vec<(&'static str, String)>;

/// What a command has set. It is for the whole process, so that a day's own threads see it too.
static COMMAND_VALUES: RwLock<Values> = RwLock::new(Vec::new());

thread_local! {
    /// What a test has set. Tests run side by side, so each thread has its own.
    static TEST_VALUES: RefCell<Values> = const { RefCell::new(Vec::new()) };
}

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
    name: &'static str,
    real: [T; 2],
    allowed: RangeInclusive<T>,
}

impl<T: Number + Display> Param<T> {
    /// A parameter with the value that real inputs use, and the range that the day can handle.
    pub const fn new(name: &'static str, real: T, allowed: RangeInclusive<T>) -> Self {
        Self::per_part(name, [real, real], allowed)
    }

    /// A parameter whose real value is not the same in the two parts. Setting it sets both.
    pub const fn per_part(name: &'static str, real: [T; 2], allowed: RangeInclusive<T>) -> Self {
        Self { name, real, allowed }
    }

    /// The value that was set, or else the real one. It takes a lock, so read it outside loops.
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

    /// Runs `test` with this value set, on this thread alone.
    ///
    /// # Panics
    /// If the value is out of range.
    pub fn with<R>(&self, value: T, test: impl FnOnce() -> R) -> R {
        assert!(self.allowed.contains(&value), "`{}` cannot be {value}", self.name);
        with_test_value(self.name, value.to_string(), test)
    }

    fn changed(&self) -> Option<T> {
        self.read(&value_of(self.name)?)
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
    name: &'static str,
    real: &'static str,
    allowed: &'static str,
    accepts: fn(&str) -> bool,
}

impl TextParam {
    /// `allowed` says in a few words which values `accepts` takes.
    pub const fn new(
        name: &'static str,
        real: &'static str,
        allowed: &'static str,
        accepts: fn(&str) -> bool,
    ) -> Self {
        Self { name, real, allowed, accepts }
    }

    /// The value that was set, or else the real one.
    pub fn get(&self) -> String {
        value_of(self.name).filter(|text| (self.accepts)(text)).unwrap_or_else(|| self.real.into())
    }

    /// Runs `test` with this value set, on this thread alone.
    ///
    /// # Panics
    /// If the value is not allowed.
    pub fn with<R>(&self, value: &str, test: impl FnOnce() -> R) -> R {
        assert!((self.accepts)(value), "`{}` cannot be {value}", self.name);
        with_test_value(self.name, value.into(), test)
    }
}

/// A [`Param`] or a [`TextParam`], as the commands see it.
pub trait AnyParam: Debug + Sync + RefUnwindSafe {
    /// What `--set` calls it.
    fn name(&self) -> &'static str;
    /// Its real value and its range, for a message.
    fn describe(&self) -> String;
    /// Whether `text` differs from the real value, or `None` if it is not allowed.
    fn is_changed_by(&self, text: &str) -> Option<bool>;
}

impl<T: Number + Display + Debug + Sync + RefUnwindSafe> AnyParam for Param<T> {
    fn name(&self) -> &'static str {
        self.name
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
    fn name(&self) -> &'static str {
        self.name
    }

    fn describe(&self) -> String {
        format!("{}; {}", self.real, self.allowed)
    }

    fn is_changed_by(&self, text: &str) -> Option<bool> {
        (self.accepts)(text).then_some(text != self.real)
    }
}

/// The parameters of one run that differ from their real values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Values);

impl Settings {
    /// Sets a parameter of `day`, in place of any earlier value. An error lists the parameters.
    pub fn set(&mut self, day: &Day, name: &str, value: &str) -> Result<()> {
        let refuse = |fault: String| {
            let describe =
                |param: &&dyn AnyParam| format!("{} ({})", param.name(), param.describe());
            let all: Vec<_> = day.params.iter().map(describe).collect();
            let all = if all.is_empty() { "no parameters".into() } else { all.join(", ") };
            Error::new(format!("{fault}; the day has {all}"))
        };
        let param = day.params.iter().find(|param| param.name() == name);
        let param = param.ok_or_else(|| refuse(format!("there is no parameter `{name:.40}`")))?;
        let is_changed = param.is_changed_by(value);
        let is_changed =
            is_changed.ok_or_else(|| refuse(format!("`{name}` cannot be `{value:.40}`")))?;
        self.0.retain(|(earlier, _)| *earlier != name);
        self.0.extend(is_changed.then(|| (param.name(), value.into())));
        Ok(())
    }

    /// Each changed parameter's name and value.
    pub fn changes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Makes these the values that every thread sees, until other settings are applied.
    pub fn apply(&self) {
        COMMAND_VALUES.write().unwrap_or_else(PoisonError::into_inner).clone_from(&self.0);
    }
}

fn value_of(name: &str) -> Option<String> {
    let latest = |values: &Values| Some(values.iter().rfind(|(set, _)| *set == name)?.1.clone());
    TEST_VALUES
        .with_borrow(latest)
        .or_else(|| latest(&COMMAND_VALUES.read().unwrap_or_else(PoisonError::into_inner)))
}

fn with_test_value<R>(name: &'static str, value: String, test: impl FnOnce() -> R) -> R {
    struct Unset;
    impl Drop for Unset {
        fn drop(&mut self) {
            TEST_VALUES.with_borrow_mut(Vec::pop);
        }
    }
    TEST_VALUES.with_borrow_mut(|values| values.push((name, value)));
    let _even_after_a_panic = Unset;
    test()
}
