use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn agrees_with_moving_real_cards() {
    const DECK: usize = 101;
    for_samples(&DAY, 5, |input| {
        let process = parse(input).unwrap();
        let mut cards: Vec<_> = (0..DECK as u64).collect();
        for &technique in process.0.iter().cycle().take(6 * process.0.len()) {
            match technique {
                Technique::Reverse => cards.reverse(),
                Technique::Cut(count) => cards.rotate_left(count.rem_euclid(DECK as i64) as usize),
                Technique::Deal(increment) => {
                    for (index, card) in cards.clone().into_iter().enumerate() {
                        cards[index * increment as usize % DECK] = card;
                    }
                }
            }
        }
        let shuffles = process.shuffle(DECK as u64).unwrap().repeated(6);
        for (place, card) in (0..).zip(cards) {
            assert_eq!((shuffles.place_of(card), shuffles.card_at(place)), (place, Some(card)));
        }
    });
}

#[test]
fn a_shuffle_may_be_only_a_cut() {
    let process = parse("cut 1").unwrap();
    assert_eq!((part1(&process), part2(&process)), (Ok(2018), Ok(2020 + SHUFFLES)));
}

#[test]
fn a_deal_must_reach_every_place() {
    let process = parse("cut 3\ndeal with increment 20014").unwrap();
    assert_eq!(
        refusal(part1(&process)),
        "line 2, column 1: this deals two of the 10007 cards to one place"
    );
    assert!(part2(&process).is_ok());
}

#[test]
fn a_deck_may_have_any_size() {
    let follow = |input| CARDS.with(12, || CARD.with(3, || part1(&parse(input).unwrap())));
    assert_eq!(follow("deal with increment 5\ncut -2"), Ok(5));
    assert!(refusal(follow("deal with increment 8")).ends_with("two of the 12 cards to one place"));
    assert!(refusal(CARDS.with(12, || part1(&parse("cut 1").unwrap()))).contains("no card 2019"));
}
