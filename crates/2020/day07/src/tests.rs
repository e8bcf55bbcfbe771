use std::collections::{HashMap, HashSet};

use advent_puzzle::testing::{for_samples, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (Result<usize>, Result<u128>) {
    let rules = parse(input).unwrap();
    (part1(&rules), part2(&rules))
}

fn unpack_plainly(input: &str) -> (usize, u128) {
    let mut contents = HashMap::new();
    for line in input.lines() {
        let words = line.split(' ').collect_vec();
        let inner = words[4..]
            .chunks_exact(4)
            .map(|bags| (bags[0].parse::<u128>().unwrap(), bags[1..3].join(" ")));
        contents.insert(words[..2].join(" "), inner.collect_vec());
    }
    let mut around = HashSet::from([OUR_COLOUR]);
    while let Some((outer, _)) = contents.iter().find(|(outer, inner)| {
        !around.contains(outer.as_str())
            && inner.iter().any(|(_, colour)| around.contains(colour.as_str()))
    }) {
        around.insert(outer);
    }
    let (mut unopened, mut bags) = (vec![(1, OUR_COLOUR)], 0);
    while let Some((copies, colour)) = unopened.pop() {
        bags += copies;
        unopened
            .extend(contents[colour].iter().map(|(count, inner)| (copies * count, inner.as_str())));
    }
    (around.len() - 1, bags - 1)
}

/// Shiny gold holds `count` of a colour, which holds `count` of the next, and so on.
fn nested(depth: usize, count: u32) -> String {
    let letters = |n: usize| n.to_string().bytes().map(|digit| char::from(digit + 49)).join("");
    let colour = |n| if n == 0 { OUR_COLOUR.into() } else { format!("deep {}", letters(n)) };
    let mut rules =
        (0..depth).map(|n| format!("{} bags contain {count} {} bags.", colour(n), colour(n + 1)));
    format!("{}\n{} bags contain no other bags.", rules.join("\n"), colour(depth))
}

#[test]
fn a_colour_reached_twice_is_one_holder_but_many_bags() {
    let input = "old rose bags contain 1 shiny gold bag, 2 new rose bags.\n\
                 new rose bags contain 9 shiny gold bags.\n\
                 shiny gold bags contain 12 wet sand bags, 1 dry sand bag.\n\
                 dry sand bags contain 3 wet sand bags.\n\
                 wet sand bags contain no other bags.";
    assert_eq!(solve(input), (Ok(2), Ok(16)));
}

#[test]
fn a_cycle_fails_the_part_that_meets_it() {
    let cycle = "line 2, column 1: the rules form a cycle: this bag ends up inside itself";
    let (around, inside) =
        solve("shiny gold bags contain 1 old rose bag.\nold rose bags contain 2 old rose bags.");
    assert_eq!((around, refusal(inside).as_str()), (Ok(0), cycle));
    let (around, inside) = solve(
        "shiny gold bags contain no other bags.\nold rose bags contain 1 old rose bag, 1 shiny gold bag.",
    );
    assert_eq!((refusal(around).as_str(), inside), (cycle, Ok(0)));
}

#[test]
fn deep_nesting_overflows_neither_the_stack_nor_the_count() {
    assert_eq!(solve(&nested(50_000, 1)).1, Ok(50_000));
    assert_eq!(solve(&nested(127, 2)).1, Ok(u128::MAX - 1));
    assert_eq!(refusal(solve(&nested(128, 2)).1), "the number of bags needs over 128 bits");
}

#[test]
fn each_colour_has_one_rule() {
    let empty = "old rose bags contain no other bags.";
    assert_eq!(refusal(parse(empty)), "shiny gold bags have no rule");
    assert_eq!(
        refusal(parse(&[empty; 2].join("\n"))),
        "line 2, column 1: this bag already has a rule, on line 1"
    );
    assert_eq!(
        refusal(parse("shiny gold bags contain 1 old rose bag.")),
        "line 1, column 27: this bag has no rule"
    );
}

#[test]
fn a_colour_is_two_lower_case_words() {
    for wrong in ["a  b", " a b", "a-b", "a B", "a {", "a `", "é b", "aé b"] {
        assert!(colour(&format!("{wrong} bags contain no other bags.")).is_err(), "{wrong}");
    }
}

#[test]
fn a_bad_rule_is_placed() {
    assert!(
        refusal(parse("a b bags contain 0 c d bags."))
            .starts_with("line 1, column 18: expected a number from 1")
    );
    assert!(
        refusal(parse("a b bags contain 2 c d bags"))
            .starts_with("line 1, column 28: expected `, ` or `.`")
    );
}

#[test]
fn agrees_with_unpacking_every_bag() {
    for_samples(&DAY, 4, |input| {
        let (around, inside) = unpack_plainly(input);
        assert_eq!(solve(input), (Ok(around), Ok(inside)));
    });
}
