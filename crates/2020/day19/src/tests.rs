use advent_puzzle::Rng;
use advent_puzzle::testing::{for_samples, for_seeds, for_small_samples, refusal};
use itertools::Itertools;

use super::fast::grammar::{Grammar, START, Symbol};
use super::fast::words::Shape;
use super::*;

const REAL_SHAPE: &str = "0: 8 11\n8: 42\n11: 42 31\n";

fn matches(input: &str) -> usize {
    part1(&parse(input).unwrap()).unwrap()
}

/// Every message of `a` and `b` up to a length.
fn all_messages(longest: usize) -> String {
    let of_length = |length| {
        (0..1_usize << length)
            .map(move |word| (0..length).map(|bit| ['a', 'b'][word >> bit & 1]).join(""))
    };
    (1..=longest).flat_map(of_length).join("\n")
}

fn the_two_ways_agree(input: &str) {
    let transmission = parse(input).unwrap();
    assert!(Shape::of(&Grammar::new(&transmission.rules)).is_some());
    assert_eq!(part1(&transmission), part1_plain(&transmission));
    assert_eq!(part2(&transmission), part2_plain(&transmission));
}

/// The number of words up to a length that rule 0 makes, by expanding until nothing is new.
fn language_size(grammar: &Grammar, longest: usize) -> usize {
    let mut languages = vec![std::collections::BTreeSet::<Vec<u8>>::new(); grammar.bodies.len()];
    loop {
        let (before, mut heads) = (languages.clone(), vec![Vec::new()]);
        for &symbol in &grammar.symbols {
            heads = match symbol {
                Symbol::Letter(letter) => {
                    heads.iter().map(|head| [head, &[letter][..]].concat()).collect()
                }
                Symbol::Use(rule) => heads
                    .iter()
                    .cartesian_product(&before[rule])
                    .map(|(head, tail)| [&head[..], tail].concat())
                    .collect(),
                Symbol::End(rule) => {
                    languages[rule].extend(heads);
                    vec![Vec::new()]
                }
            };
            heads.retain(|head| head.len() <= longest);
        }
        if languages == before {
            return languages[START].len();
        }
    }
}

#[test]
fn the_loops_want_more_on_the_left() {
    let input =
        format!("{REAL_SHAPE}42: \"a\"\n31: \"b\"\n\naab\naaab\naaabb\naabb\naaa\nab\naxb\nAab");
    let transmission = parse(&input).unwrap();
    assert_eq!((part1(&transmission), part2(&transmission)), (Ok(1), Ok(3)));
}

#[test]
fn words_of_several_lengths_go_the_general_way() {
    let input = format!("{REAL_SHAPE}42: \"a\" | \"a\" \"b\"\n31: \"c\"\n\naabc\nabaacc\nabacc");
    let transmission = parse(&input).unwrap();
    assert!(Shape::of(&Grammar::new(&transmission.rules)).is_none());
    assert_eq!((part1(&transmission), part2(&transmission)), (Ok(1), Ok(2)));
}

#[test]
fn a_loop_that_rule_31_reaches_lengthens_its_words() {
    let input = format!("{REAL_SHAPE}42: \"b\"\n31: \"a\" | 8\n\nbba\nbbbabb");
    let transmission = parse(&input).unwrap();
    assert_eq!((part1(&transmission), part2(&transmission)), (Ok(1), Ok(2)));
}

#[test]
fn recursion_may_be_on_any_side() {
    assert_eq!(matches("0: 0 4000000000 | 4000000000\n4000000000: \"x\"\n\nx\nxxxx\nxy"), 2);
    assert_eq!(matches("0: 0 | 0 0 | 1 2 | 1 0 2\n1: \"l\"\n2: \"r\"\n\nllrlrrlr\nlrrl\nllr"), 1);
}

#[test]
fn a_long_chain_of_rules_needs_no_stack() {
    let chain = (100..50_000).map(|rule| format!("{rule}: {}", rule + 1)).join("\n");
    assert_eq!(
        matches(&format!("{REAL_SHAPE}42: 100\n31: \"b\"\n{chain}\n50000: \"a\"\n\naab")),
        1
    );
}

#[test]
fn a_grammar_must_be_able_to_terminate() {
    let transmission = parse("0: 8 11\n8: 8 42\n11: 42 31\n42: \"a\"\n31: \"b\"\n\naab").unwrap();
    assert_eq!(
        refusal(part1(&transmission)),
        "rule 0 can never terminate: it always leads into a loop"
    );
    assert_eq!(part2(&transmission), Ok(1));
}

#[test]
fn part_two_needs_the_rules_that_it_changes() {
    assert_eq!(refusal(part2(&parse("0: \"a\"\n\na").unwrap())), "the loops need a rule 8");
}

#[test]
fn rules_are_defined_exactly_once() {
    assert_eq!(
        refusal(parse("0: 1 2\n1: \"a\"\n\na")),
        "line 1, column 1: rule 2 is never defined"
    );
    assert_eq!(refusal(parse("1: \"a\"\n\na")), "rule 0 is never defined");
    assert_eq!(
        refusal(parse("0: \"a\"\n0: \"b\"\n\na")),
        "line 2, column 1: rule 0 is defined twice"
    );
}

#[test]
fn steps_are_limited() {
    let wide = format!("0: \"a\"{}\n{}", " 0".repeat(10_000) + " | \"b\"", "\nc".repeat(10_000));
    assert_eq!(
        refusal(part1(&parse(&wide).unwrap())),
        "this needs more than the limit of 30000000 steps"
    );
}

#[test]
fn word_sets_agree_with_the_plain_solver() {
    for_samples(&DAY, 1, the_two_ways_agree);
    for_small_samples(&DAY, 100, the_two_ways_agree);
    let overlapping = "42: 1 1 | 1 2 | 2 1\n31: 2 1 | 2 2\n1: \"a\"\n2: \"b\"";
    the_two_ways_agree(&format!("{REAL_SHAPE}{overlapping}\n\n{}", all_messages(8)));
}

#[test]
fn the_general_way_agrees_with_expanding_any_grammar() {
    let symbol = |rng: &mut Rng| ["0", "1", "2", "\"a\"", "\"b\""][rng.usize(..5)];
    let alternative = |rng: &mut Rng| (0..rng.u8(1..=3)).map(|_| symbol(rng)).join(" ");
    let body = |rng: &mut Rng| (0..rng.u8(1..=3)).map(|_| alternative(rng)).join(" | ");
    let messages = all_messages(5);
    for_seeds(150, |rng| {
        let rules = (0..3).map(|rule| format!("{rule}: {}", body(rng))).join("\n");
        let transmission = parse(&format!("{rules}\n\n{messages}")).unwrap();
        assert_eq!(
            part1(&transmission).unwrap_or(0),
            language_size(&Grammar::new(&transmission.rules), 5)
        );
    });
}

#[test]
fn the_plain_solver_refuses_a_rule_that_begins_with_itself() {
    let transmission = parse("0: 0 1 | 1\n1: \"a\"\n\naa").unwrap();
    assert_eq!(refusal(part1_plain(&transmission)), "the rules nest more than 300 deep");
}
