//! Branch and bound: halves the range of one ingredient's amount at a time, and drops a half whose
//! most hopeful score is too low. Each property is linear in the amounts, so it is greatest at one
//! end of the range, with the spare spoons given to whichever later ingredient has most of it.

use std::array;

use advent_algo::{Budget, OverBudget};

use crate::{Properties, STEPS, TEASPOONS};

/// Capacity, durability, flavour, texture, calories, and minus the calories: the most that can be
/// had of that gives the fewest calories.
type Totals = [i64; 6];

/// What one teaspoon adds.
struct Ingredient(Totals);

struct Search<'a> {
    ingredients: &'a [Ingredient],
    /// The most of each property that any later ingredient has.
    best_later: Vec<Totals>,
    calories: Option<i64>,
    best: Option<i64>,
    budget: Budget,
}

impl Search<'_> {
    /// The most that `low` to `high` of the `spoons` on one ingredient might score, if they might
    /// give the right calories.
    fn hope(&self, index: usize, bowl: &Totals, spoons: i64, [low, high]: [i64; 2]) -> Option<i64> {
        let (Ingredient(own), later) = (&self.ingredients[index], &self.best_later[index]);
        let most: Totals = array::from_fn(|property| {
            let gain = own[property] - later[property];
            bowl[property] + spoons * later[property] + gain * if gain > 0 { high } else { low }
        });
        let can_fit = self.calories.is_none_or(|wanted| (-most[5]..=most[4]).contains(&wanted));
        can_fit.then(|| most[..4].iter().map(|&total| total.max(0)).product())
    }

    /// Tries from `low` to `high` of the `spoons` that are left on one ingredient.
    fn mix(
        &mut self,
        index: usize,
        bowl: &Totals,
        spoons: i64,
        [low, high]: [i64; 2],
    ) -> Result<(), OverBudget> {
        self.budget.spend(1)?;
        if low < high {
            let middle = low.midpoint(high);
            let [lower, upper] = [[low, middle], [middle + 1, high]]
                .map(|half| (self.hope(index, bowl, spoons, half), half));
            // A good score that is found early cuts off more of the rest.
            for (hope, half) in if lower.0 > upper.0 { [lower, upper] } else { [upper, lower] } {
                if hope > self.best {
                    self.mix(index, bowl, spoons, half)?;
                }
            }
        } else if index + 2 >= self.ingredients.len() {
            // With one ingredient left to take the rest, the hope is exact.
            self.best = self.best.max(self.hope(index, bowl, spoons, [low, high]));
        } else {
            let Ingredient(own) = &self.ingredients[index];
            let bowl = array::from_fn(|property| bowl[property] + low * own[property]);
            self.mix(index + 1, &bowl, spoons - low, [0, spoons - low])?;
        }
        Ok(())
    }
}

pub fn best_score(pantry: &[Properties], calories: Option<i64>) -> Result<Option<i64>, OverBudget> {
    let ingredient = |&Properties { qualities, calories }: &Properties| {
        let [capacity, durability, flavour, texture] = qualities;
        Ingredient([capacity, durability, flavour, texture, calories, -calories])
    };
    let ingredients = &pantry.iter().map(ingredient).collect::<Vec<_>>();
    let best_later = |index: usize| {
        let later = ingredients[index + 1..].iter();
        array::from_fn(|property| later.clone().map(|other| other.0[property]).max().unwrap_or(0))
    };
    let best_later = (0..ingredients.len()).map(best_later).collect();
    let mut search = Search { ingredients, best_later, calories, best: None, budget: STEPS };
    match ingredients.len() {
        0 => {}
        1 => search.mix(0, &[0; 6], TEASPOONS, [TEASPOONS; 2])?,
        _ => search.mix(0, &[0; 6], TEASPOONS, [0, TEASPOONS])?,
    }
    Ok(search.best)
}
