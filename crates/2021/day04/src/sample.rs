//! Random boards, of which one alone wins first and one alone wins last.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::winning_turn;

const BOARDS: usize = 100;
const NUMBERS: usize = 100;
const SIDE: usize = 5;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut draws = (0..NUMBERS).collect_vec();
    rng.shuffle(&mut draws);
    // A board is held as the turns on which its numbers are drawn.
    let mut turns = (0..NUMBERS).collect_vec();
    let (first, last) = (rng.usize(18..=28), rng.usize(82..=88));
    let mut board_winning_in = |wanted: std::ops::Range<usize>| loop {
        rng.shuffle(&mut turns);
        if wanted.contains(&winning_turn(&turns, SIDE)) {
            break turns[..SIDE * SIDE].to_vec();
        }
    };
    let mut boards = vec![board_winning_in(first..first + 1), board_winning_in(last..last + 1)];
    boards.resize_with(BOARDS * scale, || board_winning_in(first + 1..last));
    rng.shuffle(&mut boards);

    let row = |turns: &[usize]| turns.iter().map(|&turn| format!("{:2}", draws[turn])).join(" ");
    let boards = boards.iter().map(|board| board.chunks(SIDE).map(row).join("\n")).join("\n\n");
    format!("{}\n\n{boards}", draws.iter().join(","))
}
