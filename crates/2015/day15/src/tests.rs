use advent_puzzle::testing::{for_samples, refusal};
use itertools::iproduct;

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
        let (mut best, mut best_meal) = (0, 0);
        for (a, b, c) in iproduct!(0..=100, 0..=100, 0..=100).filter(|(a, b, c)| a + b + c <= 100) {
            let spoons = ingredients.iter().zip([a, b, c, 100 - a - b - c]);
            let total = |at: usize| spoons.clone().map(|(one, n)| n * one.0[at]).sum::<i64>();
            let score = (0..4).map(|property| total(property).max(0)).product();
            best = best.max(score);
            best_meal = best_meal.max(if total(4) == MEAL { score } else { 0 });
        }
        assert_eq!((part1(&ingredients), part2(&ingredients)), (Ok(best), Ok(best_meal)));
    });
}
