//! Eight letters, with their dots scattered by unfolding the sheet.

use advent_grid::{Point, draw_letters};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{folded, parse};

const LETTERS: &[u8] = b"ABCEFGHJKLPRUZ";
const DOTS_A_SPOT: usize = 7;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let code: String = (0..8).map(|_| char::from(LETTERS[rng.usize(..LETTERS.len())])).collect();
    sheet(rng, &code, scale)
}

/// One letter, unfolded once along each axis, and sometimes once more.
pub fn small(rng: &mut Rng) -> String {
    let code = char::from(LETTERS[rng.usize(..LETTERS.len())]).to_string();
    let folds: &[_] =
        if rng.bool() { &[('x', 5), ('y', 6)] } else { &[('x', 11), ('y', 6), ('x', 5)] };
    unfolded(rng, &code, folds, 1)
}

/// Whether no dot is listed twice, or is folded past the top or the left edge.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|manual| {
        let last = folded(&manual, manual.folds.len());
        manual.dots.iter().all_unique()
            && last.is_ok_and(|dots| dots.iter().all(|dot| dot.x >= 0 && dot.y >= 0))
    })
}

pub fn sheet(rng: &mut Rng, code: &str, scale: usize) -> String {
    let creases = |axis: char, last: i64, count: u32| {
        (0..count).rev().map(move |unfolds| (axis, ((last + 1) << unfolds) - 1))
    };
    let more = scale.ilog2() / 2;
    let folds = creases('x', 40, 5 + more).interleave(creases('y', 6, 7 + more)).collect_vec();
    unfolded(rng, code, &folds, DOTS_A_SPOT * scale)
}

fn unfolded(rng: &mut Rng, code: &str, folds: &[(char, i64)], dots_a_spot: usize) -> String {
    let mirrored = |dot: Point, &(axis, crease): &(char, i64)| match axis {
        'x' => Point::new(2 * crease - dot.x, dot.y),
        _ => Point::new(dot.x, 2 * crease - dot.y),
    };

    let mut dots = Vec::new();
    for spot in draw_letters(code).expect("the font has these letters") {
        for _ in 0..dots_a_spot {
            let dot = folds.iter().rev().filter(|_| rng.bool()).fold(spot, mirrored);
            dots.push(dot);
            // Some dots must meet at the first fold.
            dots.extend((rng.u8(..5) == 0).then(|| mirrored(dot, &folds[0])));
        }
    }
    rng.shuffle(&mut dots);
    let dots = dots.iter().unique().map(|dot| format!("{},{}", dot.x, dot.y)).join("\n");
    let folds = folds.iter().map(|(axis, crease)| format!("fold along {axis}={crease}")).join("\n");
    format!("{dots}\n\n{folds}")
}
