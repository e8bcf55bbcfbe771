//! What `import` needs to know of a Rust file. It reads tokens, so that comments and strings cannot
//! mislead it, and leaves all other text as it is.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// From `aoc_lib!` or `aoc_main!`.
    pub year: Option<u16>,
    /// The days that it has `#[aoc]` functions for.
    pub days: BTreeSet<u8>,
    /// The `mod NAME;` items at its top level.
    pub modules: Vec<Declaration>,
    /// Every name in it, but those in `modules` and in aoc-runner's attributes.
    pub names: BTreeSet<String>,
    /// The path in each `include_str!` and the like, with the place of its literal.
    pub includes: Vec<(String, Range<usize>)>,
}

pub struct Declaration {
    pub name: String,
    /// With its attributes and visibility.
    pub place: Range<usize>,
    pub has_path: bool,
}

impl Source {
    pub fn parse(text: String) -> Result<Self> {
        let tokens: TokenStream = text.parse().map_err(|fault: proc_macro2::LexError| {
            let start = fault.span().start();
            anyhow!("line {}, column {}: this is not Rust", start.line, start.column + 1)
        })?;
        let mut source = Self { text, ..Self::default() };
        let mut waiting = vec![source.take_declarations(tokens)];
        while let Some(tokens) = waiting.pop() {
            for (index, token) in tokens.iter().enumerate() {
                match token {
                    TokenTree::Ident(name) => drop(source.names.insert(name.to_string())),
                    TokenTree::Group(group) => {
                        let inside: Vec<_> = group.stream().into_iter().collect();
                        if !source.note_macro(&tokens[..index], &inside) {
                            waiting.push(inside);
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(source)
    }

    /// Gives the tokens that are left.
    fn take_declarations(&mut self, tokens: TokenStream) -> Vec<TokenTree> {
        let mut rest: Vec<TokenTree> = Vec::new();
        for token in tokens {
            let name = match &rest[..] {
                [.., keyword, name] if is(keyword, "mod") && is(&token, ";") => name.to_string(),
                _ => {
                    rest.push(token);
                    continue;
                }
            };
            let mut first = rest.len() - 2;
            let mut has_path = false;
            loop {
                first -= match &rest[..first] {
                    [.., last] if is(last, "pub") => 1,
                    [.., before, TokenTree::Group(_)] if is(before, "pub") => 2,
                    [.., before, TokenTree::Group(attribute)] if is(before, "#") => {
                        has_path |= attribute.stream().into_iter().any(|it| is(&it, "path"));
                        2
                    }
                    _ => break,
                };
            }
            let place = rest[first].span().byte_range().start..token.span().byte_range().end;
            self.modules.push(Declaration { name, place, has_path });
            rest.truncate(first);
        }
        rest
    }

    /// Notes what a group says, given the tokens before it. Gives whether that is all there is to it.
    fn note_macro(&mut self, before: &[TokenTree], inside: &[TokenTree]) -> bool {
        match (before, inside) {
            ([.., hash], [.., name, TokenTree::Group(arguments)])
                if is(hash, "#") && arguments.delimiter() == Delimiter::Parenthesis =>
            {
                let day = arguments.stream().into_iter().next().map(|day| day.to_string());
                let day = day.and_then(|day| day.strip_prefix("day")?.parse::<u8>().ok());
                self.days.extend(day.filter(|_| is(name, "aoc")));
                day.is_some()
            }
            ([.., name, bang], [key, _, year]) if is(bang, "!") && is(key, "year") => {
                let is_aoc = is(name, "aoc_lib") || is(name, "aoc_main");
                self.year = self.year.or(year.to_string().parse().ok().filter(|_| is_aoc));
                is_aoc
            }
            ([.., name, bang], [TokenTree::Literal(path), ..])
                if is(bang, "!")
                    && ["include", "include_str", "include_bytes"]
                        .iter()
                        .any(|it| is(name, it)) =>
            {
                let text = path.to_string();
                let text = text.trim_start_matches('r').trim_matches(['#', '"']);
                self.includes.push((text.replace("\\\\", "/"), path.span().byte_range()));
                true
            }
            _ => false,
        }
    }

    /// The text, with each of these places replaced.
    pub fn edited(&self, mut edits: Vec<(Range<usize>, String)>) -> String {
        edits.sort_by_key(|(place, _)| place.start);
        let mut text = self.text.clone();
        for (mut place, replacement) in edits.into_iter().rev() {
            place.end += usize::from(replacement.is_empty() && text[place.end..].starts_with('\n'));
            text.replace_range(place, &replacement);
        }
        text
    }
}

fn is(token: &TokenTree, word: &str) -> bool {
    match token {
        TokenTree::Ident(name) => name == word,
        TokenTree::Punct(mark) => word.chars().eq([mark.as_char()]),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_declare_nothing() {
        let text = "//! é\n#![allow(unused)]\n/// One.\n#[macro_use] pub(crate) mod a;\n// mod b;\n\
            const C: &str = \"mod c; #[aoc(day2, part1)]\";\nmod d { #[aoc(day07, part1)] fn f() {} }\n\
            /* aoc_lib! { year = 2015 } */ aoc_runner_derive::aoc_lib!(year = 2019);";
        let source = Source::parse(text.into()).unwrap();
        assert_eq!((source.year, Vec::from_iter(&source.days)), (Some(2019), vec![&7]));
        let [module] = &source.modules[..] else { panic!("one module was expected") };
        let without = source.edited(vec![(module.place.clone(), String::new())]);
        assert_eq!(without, text.replace("/// One.\n#[macro_use] pub(crate) mod a;\n", ""));
    }

    #[test]
    fn a_fault_has_its_place() {
        let fault = Source::parse("mod a;\nfn f() { \"".into()).err().unwrap();
        assert_eq!(fault.to_string(), "line 2, column 10: this is not Rust");
    }
}
