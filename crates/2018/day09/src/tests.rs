use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

fn game(players: usize, last_marble: usize) -> Game {
    parse(&format!("{players} players; last marble is worth {last_marble} points")).unwrap()
}

#[test]
fn nobody_scores_before_the_first_round_ends() {
    assert_eq!(part1(&game(4, 22)), 0);
    assert_eq!(part1(&game(1, 46)), 23 + 9 + 46 + 17);
}

#[test]
fn it_is_the_last_marble_that_is_multiplied() {
    assert_eq!(part2(&game(7, 30)), Ok(part1(&game(7, 3000))));
    assert_ne!(part2(&game(7, 30)), Ok(part1(&game(7, 3099))));
}

#[test]
fn refuses_no_players_and_too_many_marbles() {
    assert!(refusal(parse("0 players")).starts_with("line 1, column 1"));
    assert_eq!(refusal(part2(&game(2, 10_000_001))), "the game has over 1000000000 marbles");
}

#[test]
fn agrees_with_playing() {
    for_seeds(40, |rng| {
        let longest = 1 << rng.u8(..15);
        let game = game(rng.usize(1..100), rng.usize(..=longest));
        assert_eq!(Ok(part1(&game)), part1_plain(&game));
        assert_eq!(part2(&game), part2_plain(&game));
    });
}
