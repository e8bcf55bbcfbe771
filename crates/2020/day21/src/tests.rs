use std::collections::BTreeMap;

use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> (Result<usize>, Result<String>) {
    let menu = parse(input).unwrap();
    (part1(&menu), part2(&menu))
}

fn eliminate_plainly(input: &str) -> (Result<usize>, Result<String>) {
    let (mut suspects, mut mentions) = (BTreeMap::new(), Vec::new());
    for line in input.lines() {
        let (ingredients, allergens) =
            line.trim_end_matches(')').split_once(" (contains ").unwrap();
        let ingredients = ingredients.split(' ').collect_vec();
        for allergen in allergens.split(", ") {
            suspects
                .entry(allergen)
                .or_insert(ingredients.clone())
                .retain(|name| ingredients.contains(name));
        }
        mentions.extend(ingredients);
    }
    for _ in 0..suspects.len() {
        let settled =
            suspects.values().filter(|names| names.len() == 1).flatten().copied().collect_vec();
        for names in suspects.values_mut().filter(|names| names.len() > 1) {
            names.retain(|name| !settled.contains(name));
        }
    }
    let carriers = suspects.into_values().flatten().collect_vec();
    (Ok(mentions.iter().filter(|name| !carriers.contains(name)).count()), Ok(carriers.join(",")))
}

#[test]
fn the_order_of_foods_does_not_matter() {
    let foods = [
        "ka lo mi (contains celery)",
        "ka lo pu (contains mustard)",
        "ka (contains lupin)",
        "lo ka ra (contains mustard)",
        "pu mi",
    ];
    for order in foods.into_iter().permutations(foods.len()) {
        assert_eq!(solve(&order.join("\n")), (Ok(3), Ok("mi,ka,lo".into())));
    }
}

#[test]
fn names_of_any_length_are_told_apart() {
    let names = (1..20).map(|length| "n".repeat(length)).collect_vec();
    for name in &names {
        let input =
            format!("{} (contains soy)\n{name} (contains soy, soy)\n{name}", names.join(" "));
        assert_eq!(solve(&input), (Ok(18), Ok(name.clone())));
    }
}

#[test]
fn an_undecided_allergen_fails_part_2_alone() {
    let (safe, carriers) = solve("ka lo mi (contains soy)\nlo ka (contains soy)");
    assert_eq!(safe, Ok(1));
    assert_eq!(refusal(carriers), "the foods leave undecided which ingredient contains soy");
    assert_eq!(refusal(solve("ka lo").1), "no food declares an allergen");
}

#[test]
fn foods_that_contradict_each_other_fail_both_parts() {
    let (safe, carriers) = solve("ka lo (contains soy, eggs, fish)");
    assert_eq!([refusal(safe), refusal(carriers)], ["no ingredient is left to contain fish"; 2]);
}

#[test]
fn a_bad_food_is_placed() {
    assert_eq!(
        refusal(parse("ka kaé ka ka ka")),
        "line 1, column 6: expected the end of the line, found `é`"
    );
    assert!(refusal(parse("ka (contains soy")).starts_with("line 1, column 17: expected `)`"));
    let allergens = (1..=257).map(|length| "n".repeat(length)).join(", ");
    assert!(
        refusal(parse(&format!("ka (contains {allergens})")))
            .ends_with("more allergens than the limit of 256")
    );
}

#[test]
fn agrees_with_eliminating_plainly() {
    for_samples(&DAY, 8, |input| assert_eq!(solve(input), eliminate_plainly(input)));
}
