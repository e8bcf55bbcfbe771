use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn copies_stop_at_the_last_card() {
    let cards = parse("Card 1: 1 2 3 |  3 2 1\nCard 2:  5 | 5 6\nCard 3: 7 | 7").unwrap();
    assert_eq!((part1(&cards), part2(&cards)), (Ok(4 + 1 + 1), Ok(1 + 2 + 4)));
}

#[test]
fn huge_answers_are_refused() {
    let pile = (1..200).map(|id| format!("Card {id}: 1 |{}", " 1".repeat(200))).collect::<Vec<_>>();
    let cards = parse(&pile.join("\n")).unwrap();
    assert_eq!(refusal(part1(&cards)), "the points do not fit in 128 bits");
    assert_eq!(refusal(part2(&cards)), "the number of cards does not fit in 128 bits");
}

#[test]
fn cards_come_in_order() {
    assert_eq!(refusal(parse("Card 2: 1 | 1")), "line 1, column 1: expected card 1");
}
