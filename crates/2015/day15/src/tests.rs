use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

#[test]
fn all_the_teaspoons_are_used_even_if_fewer_would_score() {
    let sour = parse("Lime: capacity 1, durability 1, flavor 2, texture 1, calories 10").unwrap();
    assert_eq!(part1(&sour), Ok(200_000_000));
    assert_eq!(refusal(part2(&sour)), "no recipe has exactly 500 calories");
}

#[test]
fn two_negative_properties_score_nothing() {
    let bad = parse("Mud: capacity -1, durability -1, flavor 2, texture 1, calories 5").unwrap();
    assert_eq!((part1(&bad), part2(&bad)), (Ok(0), Ok(0)));
}

#[test]
fn agrees_with_trying_every_recipe() {
    for_samples(&DAY, 4, |input| {
        let ingredients = parse(input).unwrap();
        assert_eq!(part1(&ingredients), part1_plain(&ingredients));
        assert_eq!(part2(&ingredients), part2_plain(&ingredients));
    });
}

#[test]
fn agrees_on_ties_flat_properties_and_recipes_that_score_nothing() {
    for_seeds(200, |rng| {
        let count = rng.usize(2..=3);
        let ingredient = |_| Properties {
            qualities: array::from_fn(|_| rng.i64(-2..=4)),
            calories: rng.i64(3..=7),
        };
        let ingredients: Vec<_> = (0..count).map(ingredient).collect();
        assert_eq!(part1(&ingredients), part1_plain(&ingredients));
        assert_eq!(part2(&ingredients), part2_plain(&ingredients));
    });
}
