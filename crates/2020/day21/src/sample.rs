//! Foods that all hold many of the same ingredients. Each allergen's suspects are its own
//! ingredient and some of those of the allergens before it, so elimination settles them in turn.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part2};

const ALLERGENS: [&str; 8] = ["dairy", "eggs", "fish", "nuts", "peanuts", "sesame", "soy", "wheat"];
const INGREDIENTS: usize = 200;
const FOODS: usize = 40;
const CONSONANTS: &[u8; 19] = b"bcdfghjklmnpqrstvxz";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let name = |rng: &mut Rng| -> String {
        (0..rng.usize(3..=7)).map(|_| char::from(CONSONANTS[rng.usize(..19)])).collect()
    };
    let names = std::iter::repeat_with(|| name(rng)).unique().take(INGREDIENTS).collect_vec();
    let mut allergens = ALLERGENS;
    rng.shuffle(&mut allergens);

    // Allergen n is in ingredient n. Two foods declare it alone and share no later ingredient.
    let mut foods = Vec::new();
    for allergen in 0..ALLERGENS.len() {
        let mut later = (allergen + 1..INGREDIENTS).collect_vec();
        rng.shuffle(&mut later);
        for own in later.chunks(rng.usize(45..80)).take(2) {
            foods.push((vec![allergen], (0..=allergen).chain(own.iter().copied()).collect_vec()));
        }
    }
    while foods.len() < FOODS * scale {
        let declared = (0..3).map(|_| rng.usize(..ALLERGENS.len())).unique().collect_vec();
        let share = rng.u8(20..45);
        let percent = |ingredient| if ingredient < ALLERGENS.len() { 80 } else { share };
        let held = (0..INGREDIENTS)
            .filter(|n| declared.contains(n) || rng.u8(..100) < percent(*n))
            .collect();
        foods.push((declared, held));
    }
    rng.shuffle(&mut foods);

    let line = |(declared, mut held): (Vec<usize>, Vec<usize>)| {
        rng.shuffle(&mut held);
        let declared = declared.iter().map(|&allergen| allergens[allergen]).join(", ");
        format!(
            "{} (contains {declared})",
            held.iter().map(|&ingredient| &names[ingredient]).join(" ")
        )
    };
    foods.into_iter().map(line).join("\n")
}

/// Random foods, drawn again until they settle every allergen.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut names = ["bx", "ck", "dz", "fq", "gm", "hv"];
        rng.shuffle(&mut names);
        let food = |rng: &mut Rng| {
            let declared =
                (0..rng.u8(1..=2)).map(|_| rng.usize(..3)).sorted().dedup().collect_vec();
            let held = (0..names.len()).filter(|n| declared.contains(n) || rng.u8(..5) < 2);
            let mut held = held.map(|ingredient| names[ingredient]).collect_vec();
            rng.shuffle(&mut held);
            let declared = declared.iter().map(|&allergen| ALLERGENS[allergen]).join(", ");
            format!("{} (contains {declared})", held.join(" "))
        };
        let input = (0..rng.u8(3..=5)).map(|_| food(rng)).join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether every food declares an allergen and repeats no name, and the allergens are all settled.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|menu| {
        let is_list = |names: &[usize]| !names.is_empty() && names.iter().all_unique();
        menu.foods.iter().all(|food| is_list(&food.ingredients) && is_list(&food.allergens))
            && part2(&menu).is_ok()
    })
}
