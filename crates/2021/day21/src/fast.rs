//! Follows each player alone, which takes 210 states a player in place of 44,100 for the pair.
//!
//! The players meet only in that the first to finish ends the game. So a player wins on a turn in
//! the product of their ways to finish on it and the other's ways to be still playing.

use crate::{DIRAC_GOAL, SPACES, Starts, TOTALS};

/// One player's universes after a turn.
struct Turn {
    finished: u64,
    playing: u64,
}

pub fn most_wins(starts: &Starts) -> u64 {
    let (mut first_wins, mut second_wins, mut second_playing) = (0, 0, 1);
    for (first, second) in turns(starts.0[0].space - 1).zip(turns(starts.0[1].space - 1)) {
        first_wins += first.finished * second_playing;
        second_wins += second.finished * first.playing;
        second_playing = second.playing;
        if first.playing == 0 || second.playing == 0 {
            break;
        }
    }
    first_wins.max(second_wins)
}

/// Follows a lone player from `start`, with spaces counted from 0.
fn turns(start: usize) -> impl Iterator<Item = Turn> {
    let mut ways = [[0_u64; DIRAC_GOAL]; SPACES];
    ways[start][0] = 1;
    let mut playing = 1;
    std::iter::repeat_with(move || {
        let before = std::mem::take(&mut ways);
        for (space, by_score) in ways.iter_mut().enumerate() {
            for (total, rolls) in TOTALS {
                let from = &before[(space + SPACES - total) % SPACES];
                for (ways, earlier) in by_score[space + 1..].iter_mut().zip(from) {
                    // No game passes ten turns, so this cannot wrap, and unchecked it vectorises.
                    *ways = ways.wrapping_add(earlier.wrapping_mul(rolls));
                }
            }
        }
        let universes = 27 * playing;
        playing = ways.as_flattened().iter().sum();
        Turn { finished: universes - playing, playing }
    })
}
