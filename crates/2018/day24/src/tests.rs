use advent_kernels::threads;
use advent_puzzle::testing::{for_seeds, refusal};

use super::fast::Battle;
use super::*;

fn by_the_rules(armies: &Armies, boost: u64) -> Outcome {
    battle(armies, boost, &mut Budget::new(u64::MAX)).unwrap()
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
    for_seeds(20, |rng| {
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
