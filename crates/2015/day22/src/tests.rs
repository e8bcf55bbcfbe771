use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

fn boss(hit_points: i16, damage: i16) -> Boss {
    parse(&format!("Hit Points: {hit_points}\nDamage: {damage}")).unwrap()
}

#[test]
fn poison_can_kill_on_the_bosss_own_turn() {
    // Poison, a missile and three ticks make 13, just before the fatal second blow.
    assert_eq!(part1(&boss(13, 49)), Ok(173 + 53));
}

#[test]
fn hard_mode_strikes_before_the_effects_do() {
    assert_eq!(part2(&boss(6, 47)), Ok(2 * 53));
    // With 48 the toll kills, unless Drain has bought two hit points.
    assert_eq!(part2(&boss(6, 48)), Ok(73 + 53));
    assert_eq!(refusal(part2(&boss(6, 60))), "no spells can beat the boss");
}

#[test]
fn the_guess_loses_no_cheaper_win() {
    fn can_win(duel: Duel, budget: u64, boss: &Boss) -> bool {
        let wins = |spell: (Spell, u16)| {
            let next = duel.after(spell, boss, 1).zip(budget.checked_sub(spell.1.into()));
            next.is_some_and(|(next, left)| can_win(next, left, boss))
        };
        duel.is_won() || PRICES.into_iter().any(wins)
    }
    for_samples(&DAY, 4, |input| {
        let boss = parse(input).unwrap();
        let least = part2(&boss).unwrap();
        let start = Duel::new(&boss, 1).unwrap();
        assert!(can_win(start, least, &boss) && !can_win(start, least - 1, &boss));
    });
}

#[test]
fn the_tuned_search_agrees_with_the_plain_one() {
    for_small_samples(&DAY, 20, |input| {
        let boss = parse(input).unwrap();
        assert_eq!([part1(&boss), part2(&boss)], [part1_plain(&boss), part2_plain(&boss)]);
    });
}

#[test]
fn you_may_start_with_other_numbers() {
    assert_eq!(refusal(MANA.with(105, || part1(&boss(8, 1)))), NO_WIN);
    assert_eq!(HIT_POINTS.with(1, || part1(&boss(4, 9))), Ok(53));
    assert!(refusal(HIT_POINTS.with(1, || part2(&boss(4, 9)))).starts_with("you die"));
}
