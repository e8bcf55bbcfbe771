use std::collections::{HashSet, VecDeque};

use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

/// The winner and their deck, with every sub-game played and every position remembered.
fn plain_recursive(mut decks: [VecDeque<Card>; 2]) -> (usize, Vec<Card>) {
    let mut seen = HashSet::new();
    while decks.iter().all(|deck| !deck.is_empty()) && seen.insert(decks.clone()) {
        let cards = [0, 1].map(|player| decks[player].pop_front().unwrap());
        let copies =
            [0, 1].map(|player| decks[player].iter().copied().take(cards[player] as usize));
        let winner = if (0..2).all(|player| copies[player].len() == cards[player] as usize) {
            plain_recursive(copies.map(Iterator::collect)).0
        } else {
            usize::from(cards[1] > cards[0])
        };
        decks[winner].extend([cards[winner], cards[1 - winner]]);
    }
    let winner = usize::from(decks[0].is_empty());
    (winner, decks[winner].clone().into())
}

#[test]
fn the_winner_puts_their_own_card_first() {
    let deal = parse("Player 1:\n7\n3\n\nPlayer 2:\n5\n2").unwrap();
    assert_eq!(part1(&deal), Ok(7 * 4 + 5 * 3 + 3 * 2 + 2));
}

#[test]
fn an_endless_game_fails_part_1_and_goes_to_player_1_in_part_2() {
    let deal = parse("Player 1:\n50\n30\n\nPlayer 2:\n10\n40\n20").unwrap();
    assert_eq!(refusal(part1(&deal)), "the game never ends: it repeats every 6 rounds");
    assert_eq!(part2(&deal), Ok(50 * 2 + 30));
}

#[test]
fn cards_are_positive_and_distinct() {
    assert_eq!(
        refusal(parse("Player 1:\n4\n\nPlayer 2:\n9\n4")),
        "line 6, column 1: card 4 is dealt twice"
    );
    assert!(refusal(parse("Player 1:\n0\n\nPlayer 2:\n9")).contains("a number from 1 to"));
}

#[test]
fn agrees_with_playing_every_sub_game() {
    for_seeds(400, |rng| {
        let mut cards = (1..=26).collect_vec();
        rng.shuffle(&mut cards);
        let count = rng.usize(2..=22);
        let (first, second) = cards[..count].split_at(rng.usize(1..count));
        let (_, deck) = plain_recursive([first, second].map(|deck| deck.iter().copied().collect()));
        assert_eq!(part2(&Deal([first.into(), second.into()])), Ok(score(&deck)));
    });
}
