//! The prose in which a machine is described.

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::character::complete::space0;
use nom::combinator::{consumed, value};
use nom::sequence::{delimited, preceded};

use crate::{Blueprint, MOST_STEPS, Rule};

/// A state's letter in the input, and its number.
type State<'a> = (&'a str, u8);

fn state(input: &str) -> Parsed<'_, State<'_>> {
    let index = |letter: u8| letter.is_ascii_uppercase().then(|| letter - b'A');
    consumed(one_byte("a capital letter", index)).parse(input)
}

/// A new line, however it is indented, that begins with `words`.
fn line<'a>(words: &'static str) -> impl TextParser<'a, &'a str> {
    preceded((newline, space0), literal(words))
}

/// The rule under `heading`, and the letter of its next state.
fn rule<'a>(heading: &'static str) -> impl TextParser<'a, (Rule, &'a str)> {
    let side = alt((value(false, literal("left")), value(true, literal("right"))));
    let actions = (
        delimited(line("- Write the value "), number_in(0..=1_u8), literal(".")),
        delimited(
            line("- Move one slot to the "),
            context("`left` or `right`", side),
            literal("."),
        ),
        delimited(line("- Continue with state "), state, literal(".")),
    );
    preceded(line(heading), actions).map(|(write, moves_right, (letter, next))| {
        (Rule { write: write == 1, moves_right, next }, letter)
    })
}

pub fn read(input: &str) -> Result<Blueprint> {
    let start = delimited(literal("Begin in state "), state, literal("."));
    let unit = context("` steps.`", alt((literal(" steps."), literal(" step."))));
    let steps =
        delimited(line("Perform a diagnostic checksum after "), number_in(0..=MOST_STEPS), unit);
    let paragraph = (
        delimited(literal("In state "), state, literal(":")),
        rule("If the current value is 0:"),
        rule("If the current value is 1:"),
    );
    let (start, steps, (), states) =
        parse_all((start, steps, blank_line, paragraphs(paragraph)), input)?;

    let fault = |letter: &str, fault: &str| {
        Err(Error::new(format!("state {letter} {fault}")).at_fragment(input, letter))
    };
    let (mut rules, mut described) = (<[[Rule; 2]; 26]>::default(), Vec::new());
    for &((letter, index), on_zero, on_one) in &states {
        if described.contains(&letter) {
            return fault(letter, "is described twice");
        }
        described.push(letter);
        rules[usize::from(index)] = [on_zero.0, on_one.0];
    }
    let next_states = states.iter().flat_map(|(_, on_zero, on_one)| [on_zero.1, on_one.1]);
    match [start.0].into_iter().chain(next_states).find(|letter| !described.contains(letter)) {
        Some(letter) => fault(letter, "is not described"),
        None => Ok(Blueprint { start: start.1, steps, rules }),
    }
}
