//! How `advent_puzzle::day!` learns of every `#[aoc]` function. Use these through `advent-puzzle`.
//!
//! aoc-runner keeps its list of solvers to itself. So [`macro@aoc`] notes each name, and then hands
//! the function to aoc-runner's own attribute.

mod borrowing;

use std::collections::BTreeSet;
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
    let name = names(arguments.clone()).join("_").to_lowercase();
    // aoc-runner reads `day07` as day 7.
    solvers_seen().push(name.strip_prefix("day0").map_or(name.clone(), |it| format!("day{it}")));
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

/// Declares what aoc-runner's attributes refer to: `Factory`, and a trait for each solver that was
/// seen. aoc-runner's own `aoc_lib!` does too, but it also writes a file among the sources, so it
/// fails where those are read-only.
#[doc(hidden)]
#[proc_macro]
pub fn factory(_: TokenStream) -> TokenStream {
    let solvers = BTreeSet::from_iter(solvers_seen().clone());
    let traits: Vec<_> = solvers.iter().map(|solver| constructor_trait(solver)).collect();
    tokens(&format!(
        "pub use self::aoc_factory::*;
        #[allow(unused, non_camel_case_types)]
        mod aoc_factory {{
            use aoc_runner::{{ArcStr, Runner}};
            use std::error::Error;
            #[doc(hidden)]
            pub struct Factory;
            {}
        }}",
        traits.concat()
    ))
}

/// The trait that aoc-runner implements for `day1_part2_plain` is `Day1Part2PLAIN`.
fn constructor_trait(solver: &str) -> String {
    let mut pieces = solver.splitn(3, '_');
    let mut piece = || pieces.next().unwrap_or_default();
    let name =
        [piece().replace("day", "Day"), piece().replace("part", "Part"), piece().to_uppercase()];
    format!(
        "#[doc(hidden)]
        pub trait {} {{ fn {solver}(input: ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>; }}",
        name.concat()
    )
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
