//! Reading the notes on the monkeys.

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded};

use crate::{Monkey, Operation};

const LINES_A_MONKEY: usize = 7;

fn operation(input: &str) -> Parsed<'_, Operation> {
    let kinds = (
        literal("* old").map(|_| Operation::Square),
        literal("+ old").map(|_| Operation::Multiply(2)),
        preceded(literal("* "), cut(number)).map(Operation::Multiply),
        preceded(literal("+ "), cut(number)).map(Operation::Add),
    );
    context("`+` or `*`", alt(kinds)).parse(input)
}

fn field<'a, T>(label: &'static str, value: impl TextParser<'a, T>) -> impl TextParser<'a, T> {
    preceded((newline, literal(label)), value)
}

fn monkey(input: &str) -> Parsed<'_, (usize, Monkey)> {
    let items = opt(preceded(literal(" "), cut(separated(", ", number))));
    let (rest, (label, items, operation, divisor, if_true, if_false)) = (
        delimited(literal("Monkey "), number, literal(":")),
        field("  Starting items:", items.map(Option::unwrap_or_default)),
        field("  Operation: new = old ", operation),
        field("  Test: divisible by ", number_in(1..=u32::MAX)),
        field("    If true: throw to monkey ", number),
        field("    If false: throw to monkey ", number),
    )
        .parse(input)?;
    Ok((rest, (label, Monkey { items, operation, divisor, targets: [if_false, if_true] })))
}

pub fn read(input: &str) -> Result<Vec<Monkey>> {
    let notes = parse_all(paragraphs(monkey), input)?;
    for (index, (label, monkey)) in notes.iter().enumerate() {
        let fault = |line, message| Err(Error::new(message).at(index * LINES_A_MONKEY + line, 1));
        if *label != index {
            return fault(1, format!("expected monkey {index}"));
        }
        for (target, line) in monkey.targets.into_iter().zip([6, 5]) {
            if target == index || target >= notes.len() {
                return fault(line, format!("there is no other monkey {target} to throw to"));
            }
        }
    }
    Ok(notes.into_iter().map(|(_, monkey)| monkey).collect())
}
