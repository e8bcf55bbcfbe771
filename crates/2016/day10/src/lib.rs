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

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;
use rustc_hash::FxHashMap;

const LOW: Param<Chip> = Param::new("low", 17, 0..=Chip::MAX);
const HIGH: Param<Chip> = Param::new("high", 61, 0..=Chip::MAX);
const MOST_HANDOVERS: u64 = 10_000_000;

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
}

#[derive(Default)]
struct Outcome {
    /// The first bot to compare the two wanted chips.
    comparer: Option<u32>,
    /// Each chip that reaches an output, after the number of that output.
    outputs: Vec<(u32, Chip)>,
}

impl Factory {
    /// Hands chips on, round by round, until none is on its way.
    fn run(&self) -> Result<Outcome> {
        let (wanted, mut outcome) = ([LOW.get(), HIGH.get()], Outcome::default());
        let mut handovers = Budget::new(MOST_HANDOVERS).counting("handovers");
        let mut held = FxHashMap::default();
        let mut arriving = self.chips.clone();
        while !arriving.is_empty() {
            handovers.spend(arriving.len() as u64)?;
            // Sorting brings together the chips that arrive at one place.
            arriving.sort_unstable();
            for delivery in std::mem::take(&mut arriving).chunk_by(|one, next| one.0 == next.0) {
                let chips = delivery.iter().map(|&(_, chip)| chip);
                let bot = match delivery[0].0 {
                    Place::Bot(bot) => bot,
                    Place::Output(bin) => {
                        outcome.outputs.extend(chips.map(|chip| (bin, chip)));
                        continue;
                    }
                };
                let Some(pair) = receive(&mut held, bot, chips)? else { continue };
                if pair == wanted {
                    outcome.comparer.get_or_insert(bot);
                }
                let Some(&places) = self.rules.get(&bot) else {
                    bail!("bot {bot} has two chips and no rule");
                };
                arriving.extend(places.into_iter().zip(pair));
            }
        }
        Ok(outcome)
    }
}

/// Gives `chips` to a bot. If it then has two, they leave its hands, the lower one first.
fn receive(
    held: &mut FxHashMap<u32, Chip>,
    bot: u32,
    chips: impl Iterator<Item = Chip>,
) -> Result<Option<[Chip; 2]>> {
    let mut chips = chips.chain(held.remove(&bot));
    match (chips.next(), chips.next(), chips.next()) {
        (Some(only), None, _) => {
            held.insert(bot, only);
            Ok(None)
        }
        (Some(one), Some(other), None) => Ok(Some([one.min(other), one.max(other)])),
        _ => bail!("bot {bot} is handed more than two chips"),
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
    Ok(factory.run()?.comparer.ok_or_else(none)?)
}

/// The product of the chips in outputs 0, 1 and 2.
#[aoc(day10, part2)]
pub fn part2(factory: &Factory) -> Result<u128> {
    let outputs = factory.run()?.outputs;
    let chip = |bin| match outputs.iter().filter(|output| output.0 == bin).collect::<Vec<_>>()[..] {
        [&(_, chip)] => Ok(u128::from(chip)),
        ref chips => bail!("output {bin} gets {} chips, and not one", chips.len()),
    };
    (0..3).map(chip).product()
}

day!(
    2016, 10, "Balance Bots",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&LOW, &HIGH],
);
