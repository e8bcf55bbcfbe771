use std::cmp::Reverse;

use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

/// A winner and its units, with targets chosen afresh for every fight.
fn by_the_rules(armies: &Armies, boost: u64) -> Option<(Side, u64)> {
    let mut groups = armies.0.clone();
    groups.iter_mut().filter(|g| g.side == Side::Immune).for_each(|g| g.damage += boost);
    loop {
        let power =
            |index: usize| (groups[index].units * groups[index].damage, groups[index].initiative);
        let mut attacks = Vec::<(usize, usize)>::new();
        for a in (0..groups.len()).sorted_by_key(|&a| Reverse(power(a))) {
            let damage = |t: usize| power(a).0 * groups[a].multiplier(&groups[t]);
            let free = (0..groups.len()).filter(|&t| attacks.iter().all(|attack| attack.1 != t));
            let enemies = free.filter(|&t| groups[t].side != groups[a].side && damage(t) > 0);
            attacks.extend(enemies.max_by_key(|&t| (damage(t), power(t))).map(|t| (a, t)));
        }
        attacks.sort_by_key(|&(a, _)| Reverse(groups[a].initiative));
        let before: u64 = groups.iter().map(|group| group.units).sum();
        for (a, t) in attacks {
            let damage = groups[a].units * groups[a].damage * groups[a].multiplier(&groups[t]);
            groups[t].units = groups[t].units.saturating_sub(damage / groups[t].hit_points);
        }
        groups.retain(|group| group.units > 0);
        if before == groups.iter().map(|group| group.units).sum() {
            return Some((groups.iter().map(|group| group.side).all_equal_value().ok()?, before));
        }
    }
}

fn duel(defences: &str) -> Result<Armies> {
    parse(&format!(
        "Immune System:\n2 units each with 50 hit points with an\n attack that does 3 holly damage \
         at initiative 2\n\nInfection:\n5 units each with 20 hit points {defences}with an attack \
         that does 9 ivy damage at initiative 1"
    ))
}

#[test]
fn a_stalemate_is_no_win() {
    let armies = duel("").unwrap();
    assert_eq!(refusal(part1(&armies)), "the battle ends in a stalemate");
    assert_eq!(part2(&armies), Ok(2));
    assert!(refusal(part2(&duel("(immune to holly) ").unwrap())).starts_with("no boost helps"));
}

#[test]
fn refuses_what_the_rules_leave_open() {
    assert!(
        refusal(duel("(weak to ivy; immune to ivy) ")).starts_with("line 6, column 1: the group")
    );
    assert!(refusal(duel("(fond of ivy) ")).starts_with("line 6, column 34: expected `weak`"));
    let input = sample::armies(&mut advent_puzzle::Rng::with_seed(0), 1);
    assert!(refusal(parse(&input.replace("ive 2", "ive 1"))).ends_with("have initiative 1"));
}

#[test]
fn agrees_with_the_rules() {
    for_seeds(60, |rng| {
        let groups = rng.usize(1..7);
        let (armies, boost) = (parse(&sample::armies(rng, groups)).unwrap(), rng.u64(..100));
        assert_eq!(Battle::new(&armies, boost).fight(|_| true), Ok(by_the_rules(&armies, boost)));
        let win = |outcome: Option<(Side, u64)>| outcome.filter(|&(side, _)| side == Side::Immune);
        let hopeful = Battle::new(&armies, boost).fight(Battle::has_hope).unwrap();
        assert_eq!(win(hopeful), win(by_the_rules(&armies, boost)));
    });
}

#[test]
fn a_larger_boost_can_do_worse() {
    // The giant kills from a boost of 2. From 6 the many outrank it and take the only target, which
    // they cannot hurt until 10, since it is weak to the giant alone.
    let armies = parse(
        "Immune System:\n\
         1 units each with 9 hit points with an attack that does 98 ice damage at initiative 1\n\
         20 units each with 9 hit points with an attack that does 0 ash damage at initiative 2\n\n\
         Infection:\n\
         1 units each with 200 hit points (weak to ice) with an attack that does 1 ice damage at \
         initiative 3",
    )
    .unwrap();
    let wins =
        (0..12).filter(|&boost| Battle::new(&armies, boost).fight(|_| true).unwrap().is_some());
    assert_eq!(wins.collect_vec(), [2, 3, 4, 5, 10, 11]);
    threads::on_any_number_of_cores(|| assert_eq!(part2(&armies), Ok(21)));
}

#[test]
fn a_battle_that_no_boost_wins_ends() {
    let armies = parse(
        "Immune System:\n\
         1 units each with 1 hit points with an attack that does 1 ice damage at initiative 1\n\n\
         Infection:\n\
         1 units each with 1 hit points with an attack that does 1 ice damage at initiative 2",
    );
    assert!(refusal(part2(&armies.unwrap())).starts_with("there is no result after"));
}
