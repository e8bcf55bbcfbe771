//! What is wrong with a pattern or a rule, and where.

use std::fmt;

use nom::Parser;

/// The most characters of a file that a message quotes.
const LONGEST_QUOTE: usize = 60;

/// Why a pattern or a rule was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The cause, without the position.
    pub message: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in characters.
    pub column: usize,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for Error {}

/// An error that knows its place only as a slice of the text.
pub(super) struct Fault<'a> {
    at: &'a str,
    message: String,
}

impl<'a> Fault<'a> {
    #[cold]
    pub fn new(at: &'a str, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    /// Says that `what` should begin at `at`.
    #[cold]
    pub fn expected(what: &str, at: &'a str) -> Self {
        let length = match at.chars().next() {
            None | Some('\n' | '\r') => {
                return Self::new(at, format!("expected {what}, found the end of the line"));
            }
            Some('-' | '0'..='9') => 1 + at[1..].bytes().take_while(u8::is_ascii_digit).count(),
            Some(other) => other.len_utf8(),
        };
        Self::new(at, format!("expected {what}, found {}", quote(&at[..length])))
    }

    pub fn locate(self, text: &str) -> Error {
        let before = &text[..offset_in(text, self.at)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let (line, column) = (before.matches('\n').count(), before[line_start..].chars().count());
        Error { message: self.message, line: line + 1, column: column + 1 }
    }
}

/// Where `part`, a slice of `text`, begins.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A file's text, made short and safe to print.
pub(super) fn quote(text: &str) -> String {
    let show = |c: char| if c.is_ascii_graphic() { c.into() } else { c.escape_debug().to_string() };
    format!("`{}`", text.chars().take(LONGEST_QUOTE).map(show).collect::<String>())
}

/// Runs `parser` at the start of `text`. If it fails, `what` was expected where it stopped.
pub(super) fn expect<'a, T>(
    what: &str,
    mut parser: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
    text: &'a str,
) -> Result<T, Fault<'a>> {
    let parsed = nom::Finish::finish(parser.parse_complete(text));
    parsed.map(|(_, value)| value).map_err(|error| Fault::expected(what, error.input))
}
