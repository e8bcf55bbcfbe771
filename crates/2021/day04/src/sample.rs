//! Random boards, of which one alone wins first and one alone wins last.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, winning_turn};

const BOARDS: usize = 100;
const SIDE: usize = 5;

/// `count` boards of the numbers below `numbers`, which win from turn `first` to turn `last`.
fn game(rng: &mut Rng, numbers: usize, count: usize, first: usize, last: usize) -> String {
    let mut draws = (0..numbers).collect_vec();
    rng.shuffle(&mut draws);
    // A board is held as the turns on which its numbers are drawn.
    let mut turns = (0..numbers).collect_vec();
    let mut board_winning_in = |wanted: std::ops::Range<usize>| loop {
        rng.shuffle(&mut turns);
        if wanted.contains(&winning_turn(&turns, SIDE)) {
            break turns[..SIDE * SIDE].to_vec();
        }
    };
    let mut boards = vec![board_winning_in(first..first + 1), board_winning_in(last..last + 1)];
    boards.resize_with(count, || board_winning_in(first + 1..last));
    rng.shuffle(&mut boards);

    let row = |turns: &[usize]| turns.iter().map(|&turn| format!("{:2}", draws[turn])).join(" ");
    let boards = boards.iter().map(|board| board.chunks(SIDE).map(row).join("\n")).join("\n\n");
    format!("{}\n\n{boards}", draws.iter().join(","))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (first, last) = (rng.usize(18..=28), rng.usize(82..=88));
    game(rng, 100, BOARDS * scale, first, last)
}

pub fn small(rng: &mut Rng) -> String {
    let (count, first, last) = (rng.usize(2..=3), rng.usize(10..=14), rng.usize(16..=19));
    game(rng, 26, count, first, last)
}

/// Whether there are several boards of five by five in even columns, they all win, and no number
/// is drawn twice or stands twice on a board.
pub fn is_realistic(input: &str) -> bool {
    input.lines().skip(1).all(|line| [0, 3 * SIDE - 1].contains(&line.len()))
        && parse(input).is_ok_and(|game| {
            game.boards.len() > 1
                && game.wins().count() == game.boards.len()
                && game.draws.iter().all_unique()
                && game.boards.iter().all(|it| it.len() == SIDE * SIDE && it.iter().all_unique())
        })
}
