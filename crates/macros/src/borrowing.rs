//! Parsers whose result borrows from the input.
//!
//! aoc-runner keeps a parser's result and drops the input. So it is given a second parser, which
//! keeps the input for good. `day!`'s direct path calls the first, and keeps nothing.

use proc_macro::{Delimiter, TokenStream, TokenTree};

use crate::{group, tokens};

/// A function `name` that calls `parser` on a leaked input, or `None` if there is no need for one.
pub fn lasting_version(parser: &TokenStream, name: &str) -> Option<TokenStream> {
    let is_word = |token: &TokenTree, word| token.to_string() == word;
    let mut signature = parser.clone().into_iter().skip_while(|it| !is_word(it, "fn")).skip(1);
    let original = signature.next()?;
    let mut result: Vec<_> = signature
        .skip_while(|it| !matches!(it, TokenTree::Group(_)))
        .skip(1)
        .take_while(|it| !is_word(it, "where"))
        .collect();
    result
        .pop_if(|it| matches!(it, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace));
    let mut borrows = false;
    let result = made_static(result.into_iter().collect(), &mut borrows)?;
    let body =
        format!("{original}(::std::borrow::Borrow::borrow(&*Box::leak(Box::new(input.clone()))))");
    borrows.then(|| {
        let head = tokens(&format!("fn {name}(input: &::aoc_runner::ArcStr)"));
        TokenStream::from_iter([head, result, group(Delimiter::Brace, tokens(&body))])
    })
}

/// The type with `'static` for every lifetime. One with a function in it gives `None`, as that
/// function's lifetimes are its own.
fn made_static(kind: TokenStream, borrows: &mut bool) -> Option<TokenStream> {
    let is_mark = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if *it == mark);
    let (mut rest, mut made) = (kind.into_iter().peekable(), TokenStream::new());
    while let Some(token) = rest.next() {
        made.extend([match &token {
            TokenTree::Group(inner) => {
                group(inner.delimiter(), made_static(inner.stream(), borrows)?)
            }
            _ if ["fn", "Fn", "FnMut", "FnOnce"].contains(&token.to_string().as_str()) => {
                return None;
            }
            _ if is_mark(&token, '\'') => {
                *borrows |= rest.next()?.to_string() != "static";
                tokens("'static")
            }
            _ if is_mark(&token, '&') && !is_mark(rest.peek()?, '\'') => {
                *borrows = true;
                tokens("&'static")
            }
            _ => token.into(),
        }]);
    }
    Some(made)
}
