//! The error type that parsers carry, and its wording.

use nom::error::{ContextError, ErrorKind, FromExternalError, ParseError};

use crate::Error;

/// The most characters of an input that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// Where a parser stopped and what it wanted there. [`parse_all`](super::parse_all) turns it into
/// an [`Error`].
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch<'a> {
    rest: &'a str,
    expected: Expected,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Unknown,
    Char(char),
    /// Placed at its start. How much of it matched is worked out only for a message.
    Literal(&'static str),
    /// The first of several literals that failed in one place. Any of them may have been meant.
    Alternative(&'static str),
    Thing(&'static str),
    /// Boxed, so that the errors on a parser's hot path stay small.
    Between(Box<[i128; 2]>),
    Message(Box<str>),
}

/// Stops parsing with a message of the day's own, placed where `at` begins.
#[cold]
pub fn reject(at: &str, message: impl Into<String>) -> nom::Err<Mismatch<'_>> {
    nom::Err::Failure(Mismatch::new(at, Expected::Message(message.into().into())))
}

impl<'a> Mismatch<'a> {
    #[inline]
    pub(super) fn new(rest: &'a str, expected: Expected) -> Self {
        Self { rest, expected }
    }

    #[cold]
    pub(super) fn locate(self, input: &str) -> Error {
        let matched = match self.expected {
            Expected::Literal(text) => common_length(text, self.rest),
            _ => 0,
        };
        let rest = &self.rest[matched..];
        let found = describe_start(rest);
        let message = match self.expected {
            Expected::Unknown => format!("did not expect {found}"),
            Expected::Char('\n') => format!("expected another line, found {found}"),
            Expected::Char(wanted) => format!("expected `{wanted}`, found {found}"),
            Expected::Literal(text) if matched > 0 => {
                format!("expected {}, found {found}", describe_within(text, matched, rest))
            }
            Expected::Literal(text) | Expected::Alternative(text) => {
                format!("expected `{}`, found {found}", printable(text))
            }
            Expected::Thing(thing) => format!("expected {thing}, found {found}"),
            Expected::Between(ends) => {
                format!("expected a number from {} to {}, found {found}", ends[0], ends[1])
            }
            Expected::Message(message) => message.into(),
        };
        Error::new(message).at_fragment(input, rest)
    }
}

/// The bytes of the characters that both texts begin with.
#[inline]
fn common_length(one: &str, other: &str) -> usize {
    one.floor_char_boundary(one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count())
}

/// Names the character of a literal that comes after `matched` bytes, where the input has `rest`.
fn describe_within(text: &str, matched: usize, rest: &str) -> String {
    let wanted = match text[matched..].chars().next() {
        Some('\n') if rest.is_empty() => return "another line".into(),
        Some('\n') | None => return "the end of the line".into(),
        Some(' ') => "a space".into(),
        Some(other) => format!("`{}`", printable(&other.to_string())),
    };
    let line_start = text[..matched].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    if matched == line_start {
        format!("`{}`", printable(line))
    } else {
        format!("{wanted} as part of `{}`", printable(line))
    }
}

/// Whether `rest` begins with the first word of a literal and the white space after it.
#[inline]
fn has_first_word(text: &str, rest: &str) -> bool {
    text[..common_length(text, rest)].trim_ascii_start().contains([' ', '\n'])
}

/// Names the word, number or single character that `rest` begins with.
fn describe_start(rest: &str) -> String {
    let mut characters = rest.chars();
    match characters.next() {
        None => "the end of the input".into(),
        Some('\n') => "the end of the line".into(),
        Some(' ') => "a space".into(),
        Some(first) => {
            let is_word = first.is_ascii_alphanumeric() || first == '-';
            let tail = characters.take_while(|next| is_word && next.is_ascii_alphanumeric());
            let token: String = [first].into_iter().chain(tail).take(LONGEST_QUOTE).collect();
            format!("`{}`", printable(&token))
        }
    }
}

fn printable(text: &str) -> String {
    let show = |c: char| if c.is_ascii_graphic() { c.into() } else { c.escape_debug().to_string() };
    text.chars().map(show).collect()
}

impl<'a> ParseError<&'a str> for Mismatch<'a> {
    #[inline]
    fn from_error_kind(rest: &'a str, kind: ErrorKind) -> Self {
        let expected = match kind {
            ErrorKind::Digit => Expected::Thing("a number"),
            ErrorKind::Alpha => Expected::Thing("a letter"),
            ErrorKind::Space => Expected::Thing("a space"),
            ErrorKind::CrLf => Expected::Char('\n'),
            _ => Expected::Unknown,
        };
        Self::new(rest, expected)
    }

    #[inline]
    fn from_char(rest: &'a str, wanted: char) -> Self {
        Self::new(rest, Expected::Char(wanted))
    }

    #[inline]
    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }

    /// The alternative that got furthest is most likely the one that the input meant.
    #[inline]
    fn or(self, other: Self) -> Self {
        match self.expected {
            _ if other.rest.as_ptr() > self.rest.as_ptr() => other,
            Expected::Literal(text) if other.rest.as_ptr() == self.rest.as_ptr() => {
                Self::new(self.rest, Expected::Alternative(text))
            }
            _ => self,
        }
    }
}

impl<'a> ContextError<&'a str> for Mismatch<'a> {
    /// A context speaks for a parser that failed in its first word or has no words of its own.
    #[inline]
    fn add_context(start: &'a str, thing: &'static str, inner: Self) -> Self {
        match inner.expected {
            Expected::Between(..) | Expected::Message(_) => inner,
            Expected::Literal(text) if has_first_word(text, inner.rest) => inner,
            Expected::Unknown => Self::new(inner.rest, Expected::Thing(thing)),
            _ if inner.rest.as_ptr() == start.as_ptr() => Self::new(start, Expected::Thing(thing)),
            _ => inner,
        }
    }
}

impl<'a, E: std::fmt::Display> FromExternalError<&'a str, E> for Mismatch<'a> {
    fn from_external_error(rest: &'a str, _: ErrorKind, error: E) -> Self {
        Self::new(rest, Expected::Message(error.to_string().into()))
    }
}
