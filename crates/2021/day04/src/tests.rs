use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

fn solve(input: &str) -> (u128, u128) {
    let game = parse(input).unwrap();
    (part1(&game).unwrap(), part2(&game).unwrap())
}

#[test]
fn rows_and_columns_win_but_diagonals_do_not() {
    assert_eq!(solve("1,4,1,300,2\n\n  1 2\n  3 4\n\n300 7\n  4 8\n\n5 6\n7 8"), (4500, 6));
}

#[test]
fn a_game_may_have_no_winner() {
    let game = parse("1,4\n\n1 2\n3 4").unwrap();
    assert_eq!(refusal(part1(&game)), "no board ever wins");
    assert_eq!(refusal(part2(&game)), "no board ever wins");
}

#[test]
fn a_tie_matters_only_if_the_scores_differ() {
    let game = parse("1,2,3\n\n1 2\n5 6\n\n1 2\n7 8\n\n1 3\n4 6\n\n1 3\n6 4").unwrap();
    assert_eq!(refusal(part1(&game)), "boards with different scores win together on draw 2");
    assert_eq!(part2(&game), Ok(30));
}

#[test]
fn boards_are_squares_of_one_size() {
    assert_eq!(
        refusal(parse("1\n\n1 2\n3")),
        "line 4, column 2: expected 2 numbers, as in the first row"
    );
    assert_eq!(
        refusal(parse("1\n\n1 2\n3 4\n\n5 6")),
        "line 6, column 1: expected a board of 2 rows, found 1"
    );
}

#[test]
fn agrees_with_playing_the_game() {
    let check = |input: &str| {
        let numbers = |text: &str| {
            text.split([',', ' ', '\n'])
                .filter_map(|word| word.parse::<u128>().ok().map(Some))
                .collect_vec()
        };
        let mut boards = input.split("\n\n").map(numbers).collect_vec();
        let mut scores = Vec::new();
        for draw in boards.remove(0) {
            boards.retain_mut(|board| {
                board.iter_mut().filter(|cell| **cell == draw).for_each(|cell| *cell = None);
                let marked = |first: usize, stride: usize| {
                    (0..5).all(|n: usize| board[first + n * stride].is_none())
                };
                let wins = (0..5_usize).any(|line| marked(5 * line, 1) || marked(line, 5));
                scores.extend(wins.then(|| board.iter().flatten().sum::<u128>() * draw.unwrap()));
                !wins
            });
        }
        assert_eq!(solve(input), (scores[0], scores[scores.len() - 1]));
    };
    for_samples(&DAY, 4, check);
    for_small_samples(&DAY, 100, check);
}
