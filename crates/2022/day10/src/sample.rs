//! A program that draws eight letters, placing the sprite for two pixels at a time.

use advent_grid::{Point, draw_letters};
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut letter = |choices: &[u8]| char::from(choices[rng.usize(..choices.len())]);
    // The sprite starts over the first two pixels, so the first letter must light them.
    let mut text = String::from(letter(b"BEFPRZ"));
    text.extend((1..8).map(|_| letter(b"ABCEFGHJKLPRUZ")));
    let dots = draw_letters(&text).unwrap_or_default();
    let mut sprite = 1;
    let mut prepare_for = |cycle: i64| {
        let (x, y) = (cycle % 40, cycle / 40);
        let suits = |place: &i64| {
            (x..x + 2).all(|x| dots.contains(&Point::new(x, y)) == (x.abs_diff(*place) <= 1))
        };
        if suits(&sprite) {
            return "noop\nnoop".to_owned();
        }
        let place = rng.choice((-1..=40).filter(suits).collect_vec()).unwrap_or(sprite);
        format!("addx {}", place - std::mem::replace(&mut sprite, place))
    };
    (2..=240).step_by(2).map(&mut prepare_for).join("\n")
}
