use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn an_id_counts_once_for_each_kind() {
    assert_eq!(part1(&parse("mmnnooo\nxyx\nzzzz\nqq").unwrap()), 3);
    assert!(refusal(parse("elf\nElf")).starts_with("line 2, column 1"));
}

#[test]
fn equal_ids_are_not_close() {
    let common = |input| part2(&parse(input).unwrap());
    assert_eq!(common("snow\nsnow\nslow\nsno"), Ok("sow".into()));
    assert_eq!(refusal(common("snow\nsnow")), "no two IDs differ in exactly one place");
    assert!(refusal(common("snow\nslow\nglow")).starts_with("several"));
}

#[test]
fn agrees_with_comparing_all_pairs() {
    for_seeds(300, |rng| {
        let ids: Vec<String> =
            (0..6).map(|_| (0..5).map(|_| rng.char('a'..='c')).collect()).collect();
        assert_eq!(part2(&ids), part2_plain(&ids));
    });
}
