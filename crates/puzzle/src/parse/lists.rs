//! Repetition. Unlike nom's lists these don't stop quietly at a bad item, so the error is the
//! item's own.

use nom::Parser;

use super::{TextParser, newline};

/// A list starts with room for this many items, or this many bytes if that is more.
const SHORT_LIST_ITEMS: usize = 4;
const SHORT_LIST_BYTES: usize = 64;

/// One `line` a line, up to a blank line or the end. The last newline is left.
#[inline(always)]
pub fn lines<'a, T>(mut line: impl TextParser<'a, T>) -> impl TextParser<'a, Vec<T>> {
    #[inline(always)]
    move |input: &'a str| {
        let mut items = Vec::new();
        let (rest, ()) = visit_lines(&mut line, |item| items.push(item), input)?;
        Ok((rest, items))
    }
}

/// Like [`lines`], but hands each item to `visit` and keeps none.
#[inline(always)]
pub fn for_each_line<'a, T>(
    mut line: impl TextParser<'a, T>,
    mut visit: impl FnMut(T),
) -> impl TextParser<'a, ()> {
    #[inline(always)]
    move |input: &'a str| visit_lines(&mut line, &mut visit, input)
}

#[inline(always)]
fn visit_lines<'a, T>(
    line: &mut impl TextParser<'a, T>,
    mut visit: impl FnMut(T),
    mut input: &'a str,
) -> super::Parsed<'a, ()> {
    loop {
        let (rest, item) = line.parse_complete(input)?;
        visit(item);
        if let [] | [b'\n'] | [b'\n', b'\n', ..] = rest.as_bytes() {
            return Ok((rest, ()));
        }
        (input, ()) = newline(rest)?;
    }
}

/// One or more of `item`, with `separator` between them.
#[inline(always)]
pub fn separated<'a, T>(
    separator: &'static str,
    mut item: impl TextParser<'a, T>,
) -> impl TextParser<'a, Vec<T>> {
    // Growing a short list costs more than reading it, and most are about as long as the last.
    let least_room = (SHORT_LIST_BYTES / size_of::<T>().max(1)).max(SHORT_LIST_ITEMS);
    let mut last_length = 0;
    #[inline(always)]
    move |mut input: &'a str| {
        let mut items = Vec::with_capacity(least_room.max(std::mem::take(&mut last_length)));
        loop {
            let (rest, value) = item.parse_complete(input)?;
            items.push(value);
            let Some(next) = rest.strip_prefix(separator) else {
                last_length = items.len();
                return Ok((rest, items));
            };
            input = next;
        }
    }
}

/// One or more of `paragraph`, with a blank line between them, up to the end of the input.
#[inline(always)]
pub fn paragraphs<'a, T>(paragraph: impl TextParser<'a, T>) -> impl TextParser<'a, Vec<T>> {
    let mut all = separated("\n\n", paragraph);
    move |input: &'a str| {
        let (rest, items) = all.parse_complete(input)?;
        if !matches!(rest, "" | "\n") {
            super::blank_line(rest)?;
        }
        Ok((rest, items))
    }
}
