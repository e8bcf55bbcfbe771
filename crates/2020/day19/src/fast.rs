//! Real grammars ask for some words of rule 42, then fewer of rule 31, and every word fits a byte.
//!
//! A word is eight letters from `a` and `b`, so each of the two rules is a set of 256 bits, and a
//! message takes a look-up for each word. That shape is checked. Any other grammar goes to Earley's
//! algorithm.

mod earley;
pub mod grammar;
pub mod words;

use advent_puzzle::Result;
use grammar::Grammar;
use words::Shape;

use crate::{Transmission, with_loops};

pub fn count(Transmission { rules, messages }: &Transmission) -> Result<usize> {
    let grammar = Grammar::new(rules);
    match Shape::of(&grammar) {
        Some(shape) => Ok(messages.iter().filter(|message| shape.matches(message)).count()),
        None => earley::count(&grammar, messages),
    }
}

pub fn count_with_loops(Transmission { rules, messages }: &Transmission) -> Result<usize> {
    match Shape::of(&Grammar::new(rules)) {
        Some(shape) => Ok(messages.iter().filter(|it| shape.matches_with_loops(it)).count()),
        None => earley::count(&Grammar::new(&with_loops(rules)?), messages),
    }
}
