//! # [Balance Bots](https://adventofcode.com/2016/day/10)
//!
//! A bot that holds two chips hands the lower one way and the higher another. Which bot compares
//! chips 17 and 61? And what is the product of the chips that end in the first three outputs?
//!
//! **Chips are handed on in rounds, and a bot acts in the round in which its second one arrives.**
//!
//! Techniques: simulation.
//!
//! Limits: no bot is left holding three chips, and the work ends within 10 million handovers. In
//! part 2 each of the three outputs gets exactly one chip.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;
use rustc_hash::FxHashMap;

const LOW: Param<Chip> = Param::new("low", 17, 0..=Chip::MAX);
const HIGH: Param<Chip> = Param::new("high", 61, 0..=Chip::MAX);
const MOST_HANDOVERS: usize = 10_000_000;

type Chip = u32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Bot(u32),
    Output(u32),
}

enum Instruction {
    Value(Chip, Place),
    Rule(u32, [Place; 2]),
}

/// Where the chips start, and where each bot sends its low and its high one.
#[derive(Default)]
pub struct Factory {
    chips: Vec<(Place, Chip)>,
    rules: FxHashMap<u32, [Place; 2]>,
    outcome: OnceCell<Result<Outcome>>,
}

#[derive(Default)]
struct Outcome {
    /// The first bot to compare the two wanted chips.
    comparer: Option<u32>,
    outputs: Vec<(u32, Chip)>,
}

impl Factory {
    fn outcome(&self) -> Result<&Outcome> {
        self.outcome.get_or_init(|| self.run()).as_ref().map_err(Error::clone)
    }

    fn run(&self) -> Result<Outcome> {
        let (wanted, mut outcome) = ([LOW.get(), HIGH.get()], Outcome::default());
        let (mut arriving, mut held) = (self.chips.clone(), FxHashMap::default());
        let mut handovers = 0;
        while !arriving.is_empty() {
            handovers += arriving.len();
            ensure!(handovers <= MOST_HANDOVERS, "the bots go on past {MOST_HANDOVERS} handovers");
            arriving.sort_unstable();
            for delivery in std::mem::take(&mut arriving).chunk_by(|one, next| one.0 == next.0) {
                let chips = delivery.iter().map(|&(_, chip)| chip);
                match delivery[0].0 {
                    Place::Output(bin) => outcome.outputs.extend(chips.map(|chip| (bin, chip))),
                    Place::Bot(bot) => match chips.chain(held.remove(&bot)).collect::<Vec<_>>()[..]
                    {
                        [only] => held.extend([(bot, only)]),
                        [one, other] => {
                            let pair = [one.min(other), one.max(other)];
                            outcome.comparer = outcome.comparer.or((pair == wanted).then_some(bot));
                            let Some(&places) = self.rules.get(&bot) else {
                                bail!("bot {bot} has two chips and no rule");
                            };
                            arriving.extend(places.into_iter().zip(pair));
                        }
                        _ => bail!("bot {bot} is handed more than two chips"),
                    },
                }
            }
        }
        Ok(outcome)
    }
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let bot = || preceded(literal("bot "), number);
    let output = || preceded(literal("output "), number).map(Place::Output);
    let to = |words| {
        preceded(
            literal(words),
            context("a bot or an output", alt((bot().map(Place::Bot), output()))),
        )
    };
    let value = (literal("value "), number, to(" goes to "))
        .map(|(_, chip, place)| Instruction::Value(chip, place));
    let rule = (bot(), to(" gives low to "), to(" and high to "))
        .map(|(bot, low, high)| Instruction::Rule(bot, [low, high]));
    context("`value` or `bot`", alt((value, rule))).parse(input)
}

/// Reads one instruction a line.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Factory> {
    let mut factory = Factory::default();
    for (line, instruction) in (1..).zip(parse_all(lines(instruction), input)?) {
        match instruction {
            Instruction::Value(chip, place) => factory.chips.push((place, chip)),
            Instruction::Rule(bot, places) => {
                if factory.rules.insert(bot, places).is_some() {
                    return Err(Error::new(format!("bot {bot} already has a rule")).at(line, 1));
                }
            }
        }
    }
    Ok(factory)
}

/// The bot that compares the two chips.
#[aoc(day10, part1)]
pub fn part1(factory: &Factory) -> Result<u32> {
    let none = || format!("no bot compares chips {} and {}", LOW.get(), HIGH.get());
    Ok(factory.outcome()?.comparer.ok_or_else(none)?)
}

/// The product of the chips in outputs 0, 1 and 2.
#[aoc(day10, part2)]
pub fn part2(factory: &Factory) -> Result<u128> {
    let outputs = &factory.outcome()?.outputs;
    let chip = |bin| match outputs.iter().filter(|output| output.0 == bin).collect::<Vec<_>>()[..] {
        [&(_, chip)] => Ok(u128::from(chip)),
        ref chips => bail!("output {bin} gets {} chips, and not one", chips.len()),
    };
    (0..3).map(chip).product()
}

day!(2016, 10, "Balance Bots", params: &[&LOW, &HIGH]);
