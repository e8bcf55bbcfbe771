use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn solve(input: &str) -> (Result<usize>, Result<usize>) {
    let machine = parse(input).unwrap();
    (part1(&machine), part2(&machine))
}

#[test]
fn matches_may_overlap_and_results_may_coincide() {
    assert_eq!(solve("AA => B\nA => AA\n\nAAA").0, Ok(3));
}

#[test]
fn changes_tell_molecules_apart_as_their_whole_text_does() {
    for_seeds(500, |rng| {
        let mut word = |longest| -> String {
            (0..rng.usize(1..=longest)).map(|_| ['A', 'B'][rng.usize(..2)]).collect()
        };
        let rules: Vec<_> = (0..4).map(|_| (word(3), word(4))).collect();
        let medicine = word(14);
        let machine = Machine { rules, medicine };
        assert_eq!(part1(&machine).unwrap(), part1_plain(&machine).unwrap());
    });
}

#[test]
fn a_long_medicine_is_not_copied_for_each_replacement() {
    assert_eq!(solve(&format!("A => C\n\n{}", "AB".repeat(50_000))).0, Ok(50_000));
}

#[test]
fn millions_of_small_changes_are_refused() {
    let input = format!("{}\n{}", "A => C\n".repeat(1000), "AB".repeat(3000));
    assert!(refusal(part1(&parse(&input).unwrap())).contains("over the limit"));
}

#[test]
fn unequal_ways_give_the_shortest() {
    assert_eq!(solve("e => A\nA => AA\nA => AAAA\nA => B\nB => A\n\nAAAAB").1, Ok(4));
}

#[test]
fn a_greedy_dead_end_is_not_the_last_word() {
    assert_eq!(solve("e => XC\nX => AB\nZ => BC\n\nABC").1, Ok(2));
}

#[test]
fn the_right_shape_does_not_make_a_medicine_reachable() {
    assert_eq!(
        refusal(solve("e => AB\nA => AB\n\nBAB").1),
        "no replacements lead from `e` to the medicine"
    );
}

#[test]
fn rules_must_replace_whole_atoms() {
    for rule in ["AB => A", "C => A", "A => aB"] {
        assert!(refusal(solve(&format!("{rule}\n\nABCa")).1).contains("one whole atom"));
    }
}

#[test]
fn the_greedy_way_is_as_short_as_the_charts() {
    for_samples(&DAY, 4, |input| {
        let grammar = atoms::grammar(&parse(input).unwrap()).unwrap();
        assert!(grammar.every_rule_adds_one());
        assert_eq!(grammar.greedy_steps(), Some(chart::fewest_steps(&grammar).unwrap()));
    });
}
