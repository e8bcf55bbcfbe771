//! Asking a player who has just read a part whether to keep its example.

use advent_puzzle::Part;
use advent_site::Page;
use advent_store::{Date, Inputs};
use anyhow::{Context, Result};

use super::example::Example;
use crate::running::chosen_day::ChosenDay;
use crate::screen::question::{ask_expecting_yes, ask_for_text};

/// One question will do where the `shipped` day shows which block has which answer.
pub fn offer(
    inputs: &Inputs,
    date: Date,
    page: &Page,
    part: Part,
    shipped: Option<&ChosenDay>,
) -> Result<()> {
    let count = page.examples().len();
    let block = |number| Example::of(inputs, date, page, number);
    // A part that brings its own example usually does so because the first one does not fit.
    let mut numbers: Vec<_> = (1..=count).collect();
    numbers.sort_by_key(|number| page.part_of_example(number - 1) != part);
    let confirmed = numbers
        .iter()
        .find_map(|&number| Some((number, block(number).ok()?.confirmed_answer(part, shipped?)?)));
    let proposed = |number: usize| page.proposed_answers(number - 1).0[part.index()].take();
    let only = || (count == 1).then(|| Some((1, proposed(1)?))).flatten();

    if let Some((number, answer)) = confirmed.or_else(only) {
        let question =
            format!("Save example {number}, with {answer} as its answer to part {part}?");
        if ask_expecting_yes(&question)? == Some(true) {
            block(number)?.save_with(&answer, Some(part))?;
        }
        return Ok(());
    }
    let question =
        format!("Which block is part {part}'s example? (1 to {count}, or Enter for none)");
    let reply = if count == 0 { None } else { ask_for_text(&question)? };
    let Some(reply) = reply.filter(|reply| !reply.is_empty()) else { return Ok(()) };
    let number =
        reply.parse().context("that is no block's number; `read --save N` keeps one later")?;
    let example = block(number)?;
    let usual = proposed(number);
    let question = format!("Its answer (Enter for {}):", usual.as_deref().unwrap_or("none"));
    match ask_for_text(&question)?.filter(|reply| !reply.is_empty()).or(usual) {
        Some(answer) => example.save_with(&answer, Some(part)),
        None => example.save(),
    }
}
