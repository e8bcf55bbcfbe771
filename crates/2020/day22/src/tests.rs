use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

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
        let deal = Deal([first.into(), second.into()]);
        assert_eq!(part1(&deal).ok(), part1_plain(&deal).ok());
        assert_eq!(part2(&deal), Ok(part2_plain(&deal).unwrap()));
    });
}
