//! # [Allergen Assessment](https://adventofcode.com/2020/day/21)
//!
//! Each allergen is in exactly one ingredient, and each food lists its ingredients and some of its
//! allergens. So an allergen's suspects are the ingredients common to all foods that declare it, and
//! elimination then gives each allergen its own.
//!
//! Part 1 counts the ingredients that can hold no allergen, and needs no unique assignment. As long
//! as there is one at all, any suspect can hold an allergen: if it has none, it can take over the
//! one that it is suspected of.

mod names;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use advent_puzzle::{Unassignable, assign_uniquely};
use itertools::Itertools;
use names::Names;

const MOST_INGREDIENTS: usize = 50_000;
const MOST_ALLERGENS: usize = 256;

/// What the list of foods says. Ingredients and allergens are numbered in order of first mention.
pub struct Menu {
    ingredients: Names,
    allergens: Names,
    /// For each allergen, the ingredients that are in every food that declares it.
    suspects: Vec<Vec<usize>>,
    /// For each allergen, its ingredient.
    carriers: Result<Vec<usize>, Unassignable>,
}

impl Menu {
    fn explain(&self, fault: Unassignable) -> Error {
        let name = |allergen| self.allergens.name(allergen);
        Error::new(match fault {
            Unassignable::Impossible(allergen) => {
                format!("no ingredient is left to contain {:.40}", name(allergen))
            }
            Unassignable::Undecided(allergen) => format!(
                "the foods leave undecided which ingredient contains {:.40}",
                name(allergen)
            ),
        })
    }

    /// Reads one food and narrows the suspects of its allergens.
    fn food<'a>(&mut self, line: usize, mut input: &'a str) -> Parsed<'a, ()> {
        loop {
            (input, _) = self.ingredients.mention(line, input)?;
            match input.as_bytes() {
                [b' ', b'(', ..] => break,
                [b' ', ..] => input = &input[1..],
                _ => return Ok((input, ())),
            }
        }
        let (rest, _) = literal(" (contains ").parse(input)?;
        let allergen = |text| self.allergens.mention(line, text);
        let (rest, mut declared) = separated(", ", allergen).parse(rest)?;
        declared.sort_unstable();
        for allergen in declared.into_iter().dedup() {
            let is_in_food = |ingredient: &usize| self.ingredients.last_line(*ingredient) == line;
            match self.suspects.get_mut(allergen) {
                Some(suspects) => suspects.retain(is_in_food),
                None => {
                    self.suspects.push((0..self.ingredients.len()).filter(is_in_food).collect());
                }
            }
        }
        literal(")").map(drop).parse(rest)
    }
}

/// Reads one food a line, such as `kqz brx (contains nuts, soy)`. The bracket may be left out.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Menu> {
    let mut menu = Menu {
        ingredients: Names::new("ingredients", MOST_INGREDIENTS),
        allergens: Names::new("allergens", MOST_ALLERGENS),
        suspects: Vec::new(),
        carriers: Ok(Vec::new()),
    };
    let mut line = 0;
    let food = |text| {
        line += 1;
        menu.food(line, text)
    };
    parse_all(lines(food), input)?;
    menu.carriers = assign_uniquely(&menu.suspects);
    Ok(menu)
}

/// How often the ingredients that can hold no allergen appear.
#[aoc(day21, part1)]
pub fn part1(menu: &Menu) -> Result<usize> {
    if let Err(fault @ Unassignable::Impossible(_)) = menu.carriers {
        return Err(menu.explain(fault));
    }
    let mut safe_mentions = menu.ingredients.mentions().collect_vec();
    for &suspect in menu.suspects.iter().flatten() {
        safe_mentions[suspect] = 0;
    }
    Ok(safe_mentions.iter().sum())
}

/// The ingredients that hold allergens, in alphabetical order of allergen.
#[aoc(day21, part2)]
pub fn part2(menu: &Menu) -> Result<String> {
    let carriers = menu.carriers.as_ref().map_err(|&fault| menu.explain(fault))?;
    ensure!(!carriers.is_empty(), "no food declares an allergen");
    let allergens = (0..carriers.len()).sorted_by_key(|&allergen| menu.allergens.name(allergen));
    Ok(allergens.map(|allergen| menu.ingredients.name(carriers[allergen])).join(","))
}

day!(2020, 21, "Allergen Assessment");
