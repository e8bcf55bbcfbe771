use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn follows_chains_of_rules() {
    let queue = parse("1|2\n2|300\n300|4\n4|5\n\n5,2,4,1,300\n1,8,9").unwrap();
    assert_eq!((part1(&queue), part2(&queue)), (8, Ok(300)));
}

#[test]
fn a_rule_binds_pages_that_are_apart() {
    assert_eq!(part1(&parse("1|2\n\n2,7,1").unwrap()), 0);
}

#[test]
fn the_middle_page_must_be_settled() {
    for (input, cause) in [
        ("1|2\n\n2,7,1", "line 3, column 1: the rules leave this update's middle page open"),
        ("1|2\n2|3\n3|1\n\n1,2,3", "line 5, column 1: the rules for this update run in a circle"),
    ] {
        assert_eq!(refusal(part2(&parse(input).unwrap())), cause);
    }
}

#[test]
fn refuses_bad_updates() {
    assert_eq!(refusal(parse("1|2\n\n1,2")), "line 3, column 1: this update has no middle page");
    assert_eq!(refusal(parse("1|2\n\n1,2,1")), "line 3, column 1: this update has a page twice");
}

#[test]
fn bit_sets_agree_with_the_search_under_any_rules() {
    for_seeds(500, |rng| {
        let rule = |_| {
            let first = rng.u8(1..5);
            format!("{first}|{}", if rng.u8(..20) == 0 { 1 } else { rng.u8(first + 1..=5) })
        };
        let queue = parse(&format!("{}\n\n3,5,1,4,2", (0..8).map(rule).join("\n"))).unwrap();
        assert_eq!(part2(&queue), part2_plain(&queue));
    });
}
