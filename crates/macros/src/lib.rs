//! How `advent_puzzle::day!` learns of every `#[aoc]` function. Use these through `advent-puzzle`.
//!
//! aoc-runner keeps its list of solvers to itself. So [`macro@aoc`] notes each name, and then hands
//! the function to aoc-runner's own attribute.

mod borrowing;

use std::sync::{Mutex, MutexGuard, PoisonError};

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

/// The crate's solvers so far, named as in aoc-runner's `Factory`: `day1_part2_plain`.
fn solvers_seen() -> MutexGuard<'static, Vec<String>> {
    static SOLVERS: Mutex<Vec<String>> = Mutex::new(Vec::new());
    SOLVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// aoc-runner's attribute for a solver: `#[aoc(day1, part2)]`, or `#[aoc(day1, part2, plain)]` for
/// an alternative.
#[proc_macro_attribute]
pub fn aoc(arguments: TokenStream, function: TokenStream) -> TokenStream {
    solvers_seen().push(names(arguments.clone()).join("_").to_lowercase());
    with_attribute("::advent_puzzle::private::runner_aoc", arguments, function)
}

/// aoc-runner's attribute for a parser: `#[aoc_generator(day1)]`. Here the result may borrow from
/// the input, if its type shows that with `&` or `'_`.
#[proc_macro_attribute]
pub fn aoc_generator(arguments: TokenStream, function: TokenStream) -> TokenStream {
    const ATTRIBUTE: &str = "::advent_puzzle::private::runner_generator";
    let name = format!("lasting_{}", names(arguments.clone()).join("_").to_lowercase());
    match borrowing::lasting_version(&function, &name) {
        Some(lasting) => {
            let lasting = with_attribute(ATTRIBUTE, arguments, lasting);
            TokenStream::from_iter([lasting, function])
        }
        None => with_attribute(ATTRIBUTE, arguments, function),
    }
}

/// Does nothing, as `day!` does its job. With it this crate stands in for `aoc-runner-derive`, so
/// that the source of a cargo-aoc project needs no change.
#[proc_macro]
pub fn aoc_lib(_: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// Does nothing, like [`aoc_lib!`].
#[proc_macro]
pub fn aoc_main(_: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// `each_solver!([some::macro] (5) a b)` calls the macro with `a`, `b` and the solvers that were
/// seen. If some of those are day 5's, the others belong to modules that day 5 only borrows.
#[doc(hidden)]
#[proc_macro]
pub fn each_solver(input: TokenStream) -> TokenStream {
    let mut input = input.into_iter();
    let (Some(TokenTree::Group(callback)), Some(TokenTree::Group(day))) =
        (input.next(), input.next())
    else {
        return TokenStream::new();
    };
    let prefix = format!("day{}_", day.stream().to_string().trim_start_matches('0'));
    let mut seen = solvers_seen().clone();
    if seen.iter().any(|name| name.starts_with(&prefix)) {
        seen.retain(|name| name.starts_with(&prefix));
    }
    let mut solvers: Vec<_> = input.map(|name| name.to_string()).collect();
    seen.retain(|name| !solvers.contains(name));
    solvers.extend(seen);
    let list = group(Delimiter::Parenthesis, tokens(&solvers.join(" ")));
    TokenStream::from_iter([callback.stream(), tokens("!"), list])
}

/// `if_part2!({ a } { b })` is `a` if a main solver of part 2 was seen, and `b` if not.
#[doc(hidden)]
#[proc_macro]
pub fn if_part2(branches: TokenStream) -> TokenStream {
    let is_missing = !solvers_seen().iter().any(|name| name.ends_with("_part2"));
    branches.into_iter().nth(is_missing.into()).into_iter().collect()
}

fn with_attribute(path: &str, arguments: TokenStream, function: TokenStream) -> TokenStream {
    let mut attribute = tokens(path);
    attribute.extend([group(Delimiter::Parenthesis, arguments)]);
    TokenStream::from_iter([tokens("#"), group(Delimiter::Bracket, attribute), function])
}

fn names(arguments: TokenStream) -> Vec<String> {
    let is_name = |token: &TokenTree| matches!(token, TokenTree::Ident(_));
    arguments.into_iter().filter(is_name).map(|name| name.to_string()).collect()
}

fn tokens(source: &str) -> TokenStream {
    source.parse().expect("it is made of names and punctuation")
}

fn group(delimiter: Delimiter, inside: TokenStream) -> TokenStream {
    TokenTree::from(Group::new(delimiter, inside)).into()
}
