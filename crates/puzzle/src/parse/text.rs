//! Fixed text, single characters and runs of them. These work on bytes, which is several times
//! faster than nom's decoding of characters.

use super::{Expected, Mismatch, Parsed, TextParser};

#[inline(always)]
fn mismatch<T>(input: &str, expected: Expected) -> Parsed<'_, T> {
    Err(nom::Err::Error(Mismatch::new(input, expected)))
}

/// Exactly `text`. An error points at the first character that differs.
#[inline(always)]
pub fn literal<'a>(text: &'static str) -> impl TextParser<'a, &'a str> {
    #[inline(always)]
    move |input: &'a str| match input.strip_prefix(text) {
        Some(rest) => Ok((rest, text)),
        None => mismatch(input, Expected::Literal(text)),
    }
}

/// The end of a line that another must follow.
#[inline(always)]
pub fn newline(input: &str) -> Parsed<'_, ()> {
    match input.strip_prefix('\n') {
        Some(rest) => Ok((rest, ())),
        None if input.is_empty() => mismatch(input, Expected::Char('\n')),
        None => mismatch(input, Expected::Thing("the end of the line")),
    }
}

/// The end of a line and the empty line after it, as between an input's sections.
#[inline]
pub fn blank_line(input: &str) -> Parsed<'_, ()> {
    let (next_line, ()) = newline(input)?;
    match next_line.strip_prefix('\n') {
        Some(rest) => Ok((rest, ())),
        None => mismatch(next_line, Expected::Thing("a blank line")),
    }
}

/// One ASCII character that `read` gives a meaning. `what` names it in errors: "`L` or `R`".
#[inline(always)]
pub fn one_byte<'a, T>(
    what: &'static str,
    read: impl Fn(u8) -> Option<T>,
) -> impl TextParser<'a, T> {
    #[inline(always)]
    move |input: &'a str| match input.bytes().next().filter(u8::is_ascii).and_then(&read) {
        Some(value) => Ok((&input[1..], value)),
        None => mismatch(input, Expected::Thing(what)),
    }
}

/// One or more ASCII characters that `accept` likes. `what` names them in errors.
#[inline(always)]
pub fn run_of<'a>(what: &'static str, accept: impl Fn(u8) -> bool) -> impl TextParser<'a, &'a str> {
    #[inline(always)]
    move |input: &'a str| {
        let end = input.bytes().position(|byte| !(accept(byte) && byte.is_ascii()));
        match input.split_at(end.unwrap_or(input.len())) {
            ("", _) => mismatch(input, Expected::Thing(what)),
            (run, rest) => Ok((rest, run)),
        }
    }
}

/// One or more ASCII letters.
#[inline(always)]
pub fn word(input: &str) -> Parsed<'_, &str> {
    nom::Parser::parse_complete(&mut run_of("a word", |byte| byte.is_ascii_alphabetic()), input)
}
