use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> (u64, u64) {
    let manual = parse(input).unwrap();
    (part1(&manual).unwrap(), part2(&manual).unwrap())
}

fn grow_the_polymer(input: &str) -> u64 {
    let (template, rules) = input.split_once("\n\n").unwrap();
    let rules = rules.lines().map(str::as_bytes).collect_vec();
    let mut polymer = template.as_bytes().to_vec();
    for _ in 0..10 {
        let grown = polymer.windows(2).flat_map(|pair| {
            let inserted = rules.iter().find(|rule| rule.starts_with(pair)).map(|rule| rule[6]);
            inserted.into_iter().chain([pair[1]])
        });
        polymer = [polymer[0]].into_iter().chain(grown).collect();
    }
    let counts = polymer.iter().counts();
    (counts.values().max().unwrap() - counts.values().min().unwrap()) as u64
}

#[test]
fn a_pair_without_a_rule_stays() {
    assert_eq!(solve("AZ\n\nAZ -> A"), (10, 40));
    assert_eq!(solve("AAZ\n\nAA -> A"), (1 << 10, 1 << 40));
}

#[test]
fn an_element_that_never_appears_is_not_the_rarest() {
    assert_eq!(solve("Q\n\nQQ -> X"), (0, 0));
}

#[test]
fn a_rule_may_be_repeated_but_not_contradicted() {
    assert_eq!(solve("AZ\n\nAZ -> A\nAZ -> A"), (10, 40));
    assert_eq!(
        refusal(parse("AZ\n\nAZ -> A\nAZ -> B")),
        "line 4, column 1: this pair already has a different rule"
    );
}

#[test]
fn a_long_template_does_not_overflow() {
    assert_eq!(solve(&format!("Z{}\n\nAA -> A", "A".repeat(99_999))).1, 99_998 << 40);
}

#[test]
fn agrees_with_growing_the_polymer() {
    for_samples(&DAY, 2, |input| {
        let with_fewer_rules = input.lines().take(70).join("\n");
        for input in [input, &with_fewer_rules] {
            assert_eq!(solve(input).0, grow_the_polymer(input));
        }
    });
}
