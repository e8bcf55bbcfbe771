//! # [Science for Hungry People](https://adventofcode.com/2015/day/15)
//!
//! Share exactly 100 teaspoons among some ingredients. A biscuit's score is the product of four
//! properties, each 0 if it is negative. Find the best score, and the best with exactly 500
//! calories.
//!
//! **Try every recipe: give the first ingredient each possible amount, and share what is left among
//! the others in the same way.**
//!
//! Techniques: brute force, recursion, branch and bound.
//!
//! Limits: properties from -500 to 500. The search takes at most 50 million steps, which is enough
//! for any five ingredients. It solves longer lists only if most recipes can be ruled out early,
//! and refuses over 100 ingredients at once. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::sequence::preceded;

const TEASPOONS: i64 = 100;
const MEAL: i64 = 500;
const MOST_INGREDIENTS: usize = 100;
/// So that a score fits 64 bits.
const STRONGEST: i64 = 500;
const STEPS: Budget = Budget::new(50_000_000);

/// What one teaspoon of an ingredient adds, or what a bowl holds.
#[derive(Clone, Copy, Default)]
pub struct Properties {
    /// Capacity, durability, flavour and texture.
    qualities: [i64; 4],
    calories: i64,
}

impl Properties {
    fn with(self, spoons: i64, ingredient: Self) -> Self {
        Self {
            qualities: array::from_fn(|at| self.qualities[at] + spoons * ingredient.qualities[at]),
            calories: self.calories + spoons * ingredient.calories,
        }
    }

    fn score(self) -> i64 {
        self.qualities.iter().map(|&total| total.max(0)).product()
    }
}

/// The best score from adding `spoons` of the `ingredients` to `bowl`, with any `calories` asked for.
fn best_score(
    bowl: Properties,
    spoons: i64,
    ingredients: &[Properties],
    calories: Option<i64>,
    budget: &mut Budget,
) -> Result<Option<i64>> {
    budget.spend(1)?;
    let Some((&ingredient, later)) = ingredients.split_first() else {
        return Ok(calories.is_none_or(|wanted| bowl.calories == wanted).then(|| bowl.score()));
    };
    // The last ingredient takes all that is left.
    let least = if later.is_empty() { spoons } else { 0 };
    let mut best = None;
    for amount in least..=spoons {
        let bowl = bowl.with(amount, ingredient);
        best = best.max(best_score(bowl, spoons - amount, later, calories, budget)?);
    }
    Ok(best)
}

fn best_recipe(ingredients: &[Properties], calories: Option<i64>) -> Result<i64> {
    let mut budget = STEPS;
    found(best_score(Properties::default(), TEASPOONS, ingredients, calories, &mut budget)?)
}

fn found(score: Option<i64>) -> Result<i64> {
    score.ok_or_else(|| Error::new(format!("no recipe has exactly {MEAL} calories")))
}

fn ingredient(input: &str) -> Parsed<'_, Properties> {
    let amount = |label| preceded(literal(label), number_in(-STRONGEST..=STRONGEST));
    let taste =
        (amount(": capacity "), amount(", durability "), amount(", flavor "), amount(", texture "));
    (word, taste, amount(", calories "))
        .map(|(_, qualities, calories)| Properties { qualities: qualities.into(), calories })
        .parse(input)
}

/// Reads one ingredient a line.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Vec<Properties>> {
    let ingredients = parse_all(lines(ingredient), input)?;
    let count = ingredients.len();
    ensure!(
        count <= MOST_INGREDIENTS,
        "there are {count} ingredients; the limit is {MOST_INGREDIENTS}"
    );
    Ok(ingredients)
}

/// The best score.
#[aoc(day15, part1, plain)]
pub fn part1_plain(ingredients: &[Properties]) -> Result<i64> {
    best_recipe(ingredients, None)
}

/// The best score with 500 calories.
#[aoc(day15, part2, plain)]
pub fn part2_plain(ingredients: &[Properties]) -> Result<i64> {
    best_recipe(ingredients, Some(MEAL))
}

/// Part 1, tuned.
#[aoc(day15, part1)]
pub fn part1(ingredients: &[Properties]) -> Result<i64> {
    found(fast::best_score(ingredients, None)?)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(ingredients: &[Properties]) -> Result<i64> {
    found(fast::best_score(ingredients, Some(MEAL))?)
}

day!(
    2015, 15, "Science for Hungry People",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
