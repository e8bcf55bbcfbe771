//! Branch and bound: halves the range of one ingredient's amount at a time, and drops a half whose
//! most hopeful score is too low. Each property is linear in the amounts, so it is greatest at one
//! end of the range, with the spare spoons given to whichever later ingredient has most of it.
//!
//! The last two ingredients need no search. The calories fix their shares, or else the score, being
//! a product of linear terms, has a single peak where it is positive, which can be climbed.

use std::array;

use advent_algo::{Budget, OverBudget};

use crate::{Properties, STEPS, TEASPOONS};

/// A range of so few amounts costs less to try than to halve.
const FEW: i64 = 7;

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
    /// Where the latest climb ended. The next peak is seldom far from it.
    peak: i64,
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

    /// Shares the `spoons` between the last two ingredients.
    fn finish(&mut self, bowl: &Totals, spoons: i64) -> Result<(), OverBudget> {
        let [.., Ingredient(own), Ingredient(last)] = self.ingredients else { return Ok(()) };
        let start: Totals = array::from_fn(|property| bowl[property] + spoons * last[property]);
        let gain: Totals = array::from_fn(|property| own[property] - last[property]);
        let score = |amount: i64| -> i64 {
            (0..4).map(|property| (start[property] + amount * gain[property]).max(0)).product()
        };
        let rises_after = |amount: i64| {
            let spoilt = (0..4).find(|&property| start[property] + amount * gain[property] <= 0);
            spoilt.map_or_else(|| score(amount + 1) > score(amount), |property| gain[property] > 0)
        };
        let mut amount = self.peak.min(spoons);
        match self.calories.map(|wanted| wanted - start[4]) {
            Some(lacking) if gain[4] != 0 => {
                amount = lacking / gain[4];
                if amount * gain[4] != lacking || !(0..=spoons).contains(&amount) {
                    return Ok(());
                }
            }
            None | Some(0) => {
                while amount < spoons && rises_after(amount) {
                    amount += 1;
                }
                while amount > 0 && !rises_after(amount - 1) {
                    amount -= 1;
                }
                self.budget.spend(amount.abs_diff(self.peak.min(spoons)))?;
                self.peak = amount;
            }
            Some(_) => return Ok(()),
        }
        self.best = self.best.max(Some(score(amount)));
        Ok(())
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
        if index + 2 == self.ingredients.len() {
            self.finish(bowl, spoons)?;
        } else if index + 3 == self.ingredients.len() && high - low < FEW {
            let Ingredient(own) = &self.ingredients[index];
            for amount in low..=high {
                self.budget.spend(1)?;
                let bowl = array::from_fn(|property| bowl[property] + amount * own[property]);
                self.finish(&bowl, spoons - amount)?;
            }
        } else if low < high {
            let middle = low.midpoint(high);
            let [lower, upper] = [[low, middle], [middle + 1, high]]
                .map(|half| (self.hope(index, bowl, spoons, half), half));
            // A good score that is found early cuts off more of the rest.
            for (hope, half) in if lower.0 > upper.0 { [lower, upper] } else { [upper, lower] } {
                if hope > self.best {
                    self.mix(index, bowl, spoons, half)?;
                }
            }
        } else if self.ingredients.len() == 1 {
            // With no choice to make, the hope is exact.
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
    let mut search =
        Search { ingredients, best_later, calories, best: None, peak: 0, budget: STEPS };
    match ingredients.len() {
        0 => {}
        1 => search.mix(0, &[0; 6], TEASPOONS, [TEASPOONS; 2])?,
        _ => search.mix(0, &[0; 6], TEASPOONS, [0, TEASPOONS])?,
    }
    Ok(search.best)
}
