//! What this crate's nom parsers ask of an error type.

use nom::error::{ContextError, ErrorKind, ParseError};

/// Any nom error that can carry the name of what was expected.
pub trait SyntaxError<'a>: ParseError<&'a str> + ContextError<&'a str> {}

impl<'a, E: ParseError<&'a str> + ContextError<&'a str>> SyntaxError<'a> for E {}

/// The error that says `what` should begin at `rest`.
#[cold]
pub(crate) fn expected<'a, E: SyntaxError<'a>>(what: &'static str, rest: &'a str) -> nom::Err<E> {
    nom::Err::Error(E::add_context(rest, what, E::from_error_kind(rest, ErrorKind::Verify)))
}
