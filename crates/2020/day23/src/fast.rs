//! Playing a large circle without waiting for memory.
//!
//! A cup that was current stays where it is until the game comes round to it again. Such cups are
//! landmarks, in a known order, and the stretches between them can be read side by side, so that
//! their cache misses overlap. Joined up, the stretches forecast the next few thousand moves.
//!
//! A move now and then puts its cups down inside the forecast. So each move checks the forecast
//! against the circle, but the processor can run on without waiting for that check.

use std::collections::VecDeque;

use advent_kernels::HugeTable;
use advent_puzzle::Result;

use crate::{Circle, Cup, MANY_CUPS};

/// The stretches that are read side by side: about as many as there are registers to hold them.
const LANES: usize = 12;
/// The moves from one landmark to the next. A move passes four cups.
const SPACING: usize = 128;
/// The cups that are read in each lane, enough for most stretches.
const REACH: usize = 640;

/// The product of the two labels after cup 1, once the moves are made among a million cups.
pub fn product_after(cups: &[Cup], moves: usize) -> Result<u64> {
    let mut table = HugeTable::<u32>::new(MANY_CUPS + 1)?;
    let mut circle = Circle::new(cups, &mut table);
    play(&mut circle, moves);
    Ok(circle.after(1).take(2).map(u64::from).product())
}

/// Makes `moves` moves in a circle that is still as it was laid out, of 100,000 cups or more.
pub fn play(circle: &mut Circle, moves: usize) {
    let cups = circle.next.len() as Cup;
    let mut landmarks: VecDeque<Cup> = (0..cups).step_by(4 * SPACING).skip(1).collect();
    let (mut trails, mut forecast) = (vec![[0; REACH]; LANES], Vec::new());
    let mut moves_left = moves;
    while moves_left > 0 {
        let ends: Vec<_> = landmarks.drain(..LANES.min(landmarks.len() / 2)).collect();
        look_ahead(circle, &ends, &mut trails, &mut forecast);
        let mut ahead = &forecast[..];
        while let Some(&cups) = ahead.first_chunk::<5>().filter(|_| moves_left > 0) {
            if moves_left.is_multiple_of(SPACING) {
                landmarks.push_back(circle.current);
            }
            moves_left -= 1;
            let wrong_links =
                (0..4).fold(0, |wrong, at| wrong | (circle.following(cups[at]) ^ cups[at + 1]));
            if wrong_links | (cups[0] ^ circle.current) == 0 {
                circle.splice(cups);
                ahead = &ahead[4..];
            } else {
                std::hint::cold_path();
                for passed in circle.make_move() {
                    ahead = &ahead[usize::from(ahead[1] == passed)..];
                }
            }
        }
    }
}

/// Fills `forecast` with the cups from the current one up to the last of the landmarks `ends`.
fn look_ahead(circle: &Circle, ends: &[Cup], trails: &mut [[Cup; REACH]], forecast: &mut Vec<Cup>) {
    let mut cursors = [circle.current; LANES];
    cursors[1..ends.len()].copy_from_slice(&ends[..ends.len() - 1]);
    for step in 0..REACH {
        for (cursor, trail) in cursors.iter_mut().zip(&mut trails[..LANES]) {
            trail[step] = *cursor;
            *cursor = circle.following(*cursor);
        }
    }
    forecast.clear();
    for (trail, &end) in trails.iter().zip(ends) {
        if let Some(length) = position(trail, end) {
            forecast.extend_from_slice(&trail[..length]);
        } else {
            forecast.extend_from_slice(trail);
            forecast.extend(circle.after(trail[REACH - 1]).take_while(|&cup| cup != end));
        }
    }
}

/// `contains` is vectorised and `position` is not, so the first narrows the search for the second.
fn position(trail: &[Cup], wanted: Cup) -> Option<usize> {
    const CHUNK: usize = 16;
    let start =
        CHUNK * trail.as_chunks::<CHUNK>().0.iter().position(|chunk| chunk.contains(&wanted))?;
    Some(start + trail[start..].iter().position(|&cup| cup == wanted)?)
}
