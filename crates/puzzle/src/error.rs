//! Why a day has no answer.

use std::fmt;

/// The result of a parser or a part.
///
/// It has two parameters because `#[aoc]` rejects an alias with one.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an input was refused, or why a part has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    position: Option<Position>,
    unsolved: bool,
}

/// A place in an input. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Error {
    /// An error about the input as a whole.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), position: None, unsolved: false }))
    }

    /// An error in the words of another, for `map_err`.
    pub fn other(cause: impl fmt::Display) -> Self {
        Self::new(cause.to_string())
    }

    /// What a part returns until it is written. It is shown as unsolved, not as a failure.
    pub fn unsolved() -> Self {
        let mut error = Self::new("unsolved");
        error.0.unsolved = true;
        error
    }

    /// Places the error at a line and column.
    pub fn at(mut self, line: usize, column: usize) -> Self {
        self.0.position = Some(Position { line, column });
        self
    }

    /// Places the error where `fragment`, a slice of `input`, begins.
    ///
    /// ```
    /// let input = "a -> b\nb -> c";
    /// let error = advent_puzzle::Error::new("no such wire").at_fragment(input, &input[12..]);
    /// assert_eq!(error.to_string(), "line 2, column 6: no such wire");
    /// ```
    #[cold]
    pub fn at_fragment(self, input: &str, fragment: &str) -> Self {
        let offset = fragment.as_ptr().addr().wrapping_sub(input.as_ptr().addr());
        let Some(before) = input.get(..offset) else { return self };
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        self.at(before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }

    /// The cause, without the position.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where in the input the cause is, if it is in one place.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// Whether this came from [`Error::unsolved`].
    pub fn is_unsolved(&self) -> bool {
        self.0.unsolved
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

impl From<Box<dyn std::error::Error>> for Error {
    fn from(error: Box<dyn std::error::Error>) -> Self {
        error.downcast().map_or_else(|other| Self::new(other.to_string()), |ours| *ours)
    }
}

impl From<advent_grid::NotAGrid> for Error {
    fn from(fault: advent_grid::NotAGrid) -> Self {
        Self::new(format!("expected {}", fault.expected)).at(fault.line, fault.column)
    }
}

/// So that `?` works on these, and on `.ok_or("...")`.
macro_rules! in_their_own_words {
    ($($cause:ty),* $(,)?) => {$(
        impl From<$cause> for Error {
            #[cold]
            fn from(cause: $cause) -> Self {
                Self::other(cause)
            }
        }
    )*};
}

in_their_own_words!(
    &str,
    String,
    std::char::ParseCharError,
    std::fmt::Error,
    std::io::Error,
    std::num::ParseFloatError,
    std::num::ParseIntError,
    std::num::TryFromIntError,
    std::str::Utf8Error,
    std::string::FromUtf8Error,
    advent_algo::CountOverflow,
    advent_algo::NoTour,
    advent_algo::OverBudget,
    advent_algo::cycle::Error,
    advent_algo::number::NoRemainder,
    advent_algo::search::TooManyStates,
    advent_grid::UnreadableLetters,
);

/// Returns an [`Error`] with a formatted message.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::Error::new(format!($($message)+)))
    };
}

/// Returns an [`Error`] with a formatted message unless a condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::bail!($($message)+);
        }
    };
}
