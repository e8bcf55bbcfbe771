//! # [Science for Hungry People](https://adventofcode.com/2015/day/15)
//!
//! Share exactly 100 teaspoons among some ingredients. A biscuit's score is the product of four
//! properties, each 0 if it is negative. Find the best score, and the best with exactly 500
//! calories.
//!
//! **Halve the range of one ingredient's amount at a time, and drop a half whose most hopeful score
//! is too low.** Each property is linear in the amounts, so it is greatest at one end of the range,
//! with the spare spoons given to whichever later ingredient has most of it. The more hopeful half
//! goes first.
//!
//! Techniques: branch and bound.
//!
//! Limits: at most 100 ingredients, with properties from -500 to 500. The search takes at most 50
//! million steps. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_puzzle::prelude::*;
use nom::sequence::preceded;

const TEASPOONS: i64 = 100;
const MEAL: i64 = 500;
const MOST_INGREDIENTS: usize = 100;
/// So that a score fits 64 bits.
const STRONGEST: i64 = 500;
const MOST_STEPS: u32 = 50_000_000;

/// Capacity, durability, flavour, texture, calories, and minus the calories: the most that can be
/// had of that gives the fewest calories.
type Properties = [i64; 6];

/// What one teaspoon adds.
pub struct Ingredient(Properties);

struct Search<'a> {
    ingredients: &'a [Ingredient],
    /// The most of each property that any later ingredient has.
    best_later: Vec<Properties>,
    calories: Option<i64>,
    best: Option<i64>,
    steps: u32,
}

impl Search<'_> {
    /// The most that `low` to `high` of the `spoons` on one ingredient might score, if they might
    /// give the right calories.
    fn hope(
        &self,
        index: usize,
        bowl: &Properties,
        spoons: i64,
        [low, high]: [i64; 2],
    ) -> Option<i64> {
        let (Ingredient(own), later) = (&self.ingredients[index], &self.best_later[index]);
        let most: Properties = array::from_fn(|property| {
            let gain = own[property] - later[property];
            bowl[property] + spoons * later[property] + gain * if gain > 0 { high } else { low }
        });
        let can_fit = self.calories.is_none_or(|wanted| (-most[5]..=most[4]).contains(&wanted));
        can_fit.then(|| most[..4].iter().map(|&total| total.max(0)).product())
    }

    /// Tries from `low` to `high` of the `spoons` that are left on one ingredient.
    fn mix(&mut self, index: usize, bowl: &Properties, spoons: i64, [low, high]: [i64; 2]) {
        self.steps = self.steps.saturating_add(1);
        if self.steps > MOST_STEPS {
            return;
        }
        if low < high {
            let middle = low.midpoint(high);
            let [lower, upper] = [[low, middle], [middle + 1, high]]
                .map(|half| (self.hope(index, bowl, spoons, half), half));
            // A good score that is found early cuts off more of the rest.
            for (hope, half) in if lower.0 > upper.0 { [lower, upper] } else { [upper, lower] } {
                if hope > self.best {
                    self.mix(index, bowl, spoons, half);
                }
            }
        } else if index + 2 >= self.ingredients.len() {
            // With one ingredient left to take the rest, the hope is exact.
            self.best = self.best.max(self.hope(index, bowl, spoons, [low, high]));
        } else {
            let Ingredient(own) = &self.ingredients[index];
            let bowl = array::from_fn(|property| bowl[property] + low * own[property]);
            self.mix(index + 1, &bowl, spoons - low, [0, spoons - low]);
        }
    }
}

fn best_score(ingredients: &[Ingredient], calories: Option<i64>) -> Result<i64> {
    let best_later = |index: usize| {
        let later = ingredients[index + 1..].iter();
        array::from_fn(|property| later.clone().map(|other| other.0[property]).max().unwrap_or(0))
    };
    let best_later = (0..ingredients.len()).map(best_later).collect();
    let mut search = Search { ingredients, best_later, calories, best: None, steps: 0 };
    match ingredients.len() {
        0 => bail!("there are no ingredients"),
        1 => search.mix(0, &[0; 6], TEASPOONS, [TEASPOONS; 2]),
        _ => search.mix(0, &[0; 6], TEASPOONS, [0, TEASPOONS]),
    }
    ensure!(search.steps <= MOST_STEPS, "the search is over the limit of {MOST_STEPS} steps");
    Ok(search.best.ok_or(format!("no recipe has exactly {MEAL} calories"))?)
}

fn ingredient(input: &str) -> Parsed<'_, Ingredient> {
    let amount = |label| preceded(literal(label), number_in(-STRONGEST..=STRONGEST));
    let taste =
        (amount(": capacity "), amount(", durability "), amount(", flavor "), amount(", texture "));
    (word, taste, amount(", calories "))
        .map(|(_, (a, b, c, d), calories)| Ingredient([a, b, c, d, calories, -calories]))
        .parse(input)
}

/// Reads one ingredient a line.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Vec<Ingredient>> {
    let ingredients = parse_all(lines(ingredient), input)?;
    let count = ingredients.len();
    ensure!(
        count <= MOST_INGREDIENTS,
        "there are {count} ingredients; the limit is {MOST_INGREDIENTS}"
    );
    Ok(ingredients)
}

/// The best score.
#[aoc(day15, part1)]
pub fn part1(ingredients: &[Ingredient]) -> Result<i64> {
    best_score(ingredients, None)
}

/// The best score with 500 calories.
#[aoc(day15, part2)]
pub fn part2(ingredients: &[Ingredient]) -> Result<i64> {
    best_score(ingredients, Some(MEAL))
}

day!(2015, 15, "Science for Hungry People");
