//! # [Allergen Assessment](https://adventofcode.com/2020/day/21)
//!
//! Each allergen is in exactly one ingredient, and each food lists its ingredients and some of its
//! allergens. Count the mentions of safe ingredients, and name the others.
//!
//! **An allergen's suspects are the ingredients common to all foods that declare it, and
//! elimination then gives each allergen its own.**
//!
//! Techniques: constraint propagation, hashing.
//!
//! Limits: at most 50,000 different ingredients and 256 allergens, in lower-case letters. An
//! undecided allergen fails part 2, and a contradiction both parts.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Names, Unassignable, assign_uniquely};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::combinator::{cut, opt};
use nom::multi::separated_list1;
use nom::sequence::{preceded, terminated};
use rustc_hash::FxHashSet;

const MOST_INGREDIENTS: usize = 50_000;
const MOST_ALLERGENS: usize = 256;

struct Food {
    ingredients: Vec<usize>,
    allergens: Vec<usize>,
}

/// The foods, and the names of the ingredients and allergens that they give by number.
pub struct Menu {
    foods: Vec<Food>,
    ingredients: Names,
    allergens: Names,
}

impl Menu {
    /// For each allergen, the ingredients that are in every food that declares it.
    fn suspects(&self) -> Vec<Vec<usize>> {
        let mut suspects: Vec<Option<Vec<usize>>> = vec![None; self.allergens.len()];
        for food in &self.foods {
            let listed: FxHashSet<usize> = food.ingredients.iter().copied().collect();
            for &allergen in food.allergens.iter().sorted().dedup() {
                match &mut suspects[allergen] {
                    Some(earlier) => earlier.retain(|suspect| listed.contains(suspect)),
                    unknown => *unknown = Some(listed.iter().copied().collect()),
                }
            }
        }
        suspects.into_iter().flatten().collect()
    }

    fn explain(&self, fault: Unassignable) -> Error {
        let (problem, allergen) = match fault {
            Unassignable::Impossible(it) => ("no ingredient is left to contain", it),
            Unassignable::Undecided(it) => {
                ("the foods leave undecided which ingredient contains", it)
            }
        };
        Error::new(format!("{problem} {:.40}", self.allergens.name(allergen)))
    }
}

/// A name's number among `names`, which holds up to `limit` of that `kind`.
fn name<'a>(names: &mut Names<&'a str>, kind: &str, limit: usize) -> impl TextParser<'a, usize> {
    move |input| {
        let (rest, name) =
            run_of("a lower-case name", |byte| byte.is_ascii_lowercase()).parse(input)?;
        match names.intern(name) {
            number if number < limit => Ok((rest, number)),
            _ => Err(reject(input, format!("there are more {kind} than the limit of {limit}"))),
        }
    }
}

/// Reads one food a line, such as `kqz brx (contains nuts, soy)`. The bracket may be left out.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Menu> {
    let (mut ingredients, mut allergens) = (Names::new(), Names::new());
    let listed =
        separated_list1(literal(" "), name(&mut ingredients, "ingredients", MOST_INGREDIENTS));
    let declared = separated(", ", name(&mut allergens, "allergens", MOST_ALLERGENS));
    let bracket = preceded(literal(" (contains "), cut(terminated(declared, literal(")"))));
    let food = (listed, opt(bracket).map(Option::unwrap_or_default))
        .map(|(ingredients, allergens)| Food { ingredients, allergens });
    let foods = parse_all(lines(food), input)?;
    Ok(Menu { foods, ingredients: ingredients.into_owned(), allergens: allergens.into_owned() })
}

/// How often the ingredients that can hold no allergen appear.
#[aoc(day21, part1)]
pub fn part1(menu: &Menu) -> Result<usize> {
    let suspects = menu.suspects();
    if let Err(fault @ Unassignable::Impossible(_)) = assign_uniquely(&suspects) {
        return Err(menu.explain(fault));
    }
    let mut is_safe = vec![true; menu.ingredients.len()];
    for &suspect in suspects.iter().flatten() {
        is_safe[suspect] = false;
    }
    let mentions = menu.foods.iter().flat_map(|food| &food.ingredients);
    Ok(mentions.filter(|&&ingredient| is_safe[ingredient]).count())
}

/// The ingredients that hold allergens, in alphabetical order of allergen.
#[aoc(day21, part2)]
pub fn part2(menu: &Menu) -> Result<String> {
    let carriers = assign_uniquely(&menu.suspects()).map_err(|fault| menu.explain(fault))?;
    ensure!(!carriers.is_empty(), "no food declares an allergen");
    let by_allergen = menu.allergens.iter().zip(carriers).sorted();
    Ok(by_allergen.map(|(_, carrier)| menu.ingredients.name(carrier)).join(","))
}

day!(
    2020, 21, "Allergen Assessment",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
