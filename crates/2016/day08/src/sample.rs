//! Instructions that spell ten letters. They are found backwards, by moving the letters' pixels to
//! the corner and putting them out. Pairs of rotations that cancel then carry pixels over the
//! edges, and a larger sample has more of them.

use advent_grid::{Grid, Point, draw_letters};
use advent_puzzle::Rng;

use crate::Operation;

const WIDTH: usize = 50;
const HEIGHT: usize = 6;
const ALPHABET: &[u8] = b"ABCEFGHJKLOPRSUYZ";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let text: String = (0..10).map(|_| char::from(ALPHABET[rng.usize(..ALPHABET.len())])).collect();
    let mut lines = spelling(&text);
    for _ in 0..100 * scale - 90 {
        let (line, length) = if rng.bool() {
            (format!("row y={}", rng.usize(..HEIGHT)), WIDTH)
        } else {
            (format!("column x={}", rng.usize(..WIDTH)), HEIGHT)
        };
        let (place, by) = (rng.usize(..lines.len()), rng.usize(1..length));
        lines.splice(place..place, [by, length - by].map(|by| format!("rotate {line} by {by}")));
    }
    lines.join("\n")
}

/// One letter.
pub fn small(rng: &mut Rng) -> String {
    spelling(&char::from(ALPHABET[rng.usize(..ALPHABET.len())]).to_string()).join("\n")
}

pub fn spelling(text: &str) -> Vec<String> {
    let dots = draw_letters(text).unwrap_or_default();
    let mut screen = Grid::from_fn(WIDTH, HEIGHT, |point| dots.contains(&point));
    let mut lines = Vec::new();
    while screen.cells().contains(&true) {
        for y in 0..HEIGHT {
            if let Some(by @ 1..) = screen.row(y).iter().position(|&is_lit| is_lit) {
                Operation::RotateRow { y, by: WIDTH - by }.apply(&mut screen);
                lines.push(format!("rotate row y={y} by {by}"));
            }
        }
        let top = screen.column(0).position(|&is_lit| is_lit);
        if let Some(by @ 1..) = top {
            Operation::RotateColumn { x: 0, by: HEIGHT - by }.apply(&mut screen);
            lines.push(format!("rotate column x=0 by {by}"));
        }
        let rows = screen.column(0).take_while(|&&is_lit| is_lit).count();
        (0..rows).for_each(|y| screen[Point::new(0, y as i64)] = false);
        lines.push(format!("rect 1x{rows}"));
    }
    lines.reverse();
    lines
}
