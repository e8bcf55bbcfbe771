use advent_puzzle::testing::{for_samples, refusal};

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
        let grammar = Grammar::new(&parse(input).unwrap()).unwrap();
        assert!(grammar.every_rule_adds_one());
        assert_eq!(grammar.greedy_steps(), Some(chart::fewest_steps(&grammar).unwrap()));
    });
}
