//! An answer that is drawn in dots.

use advent_grid::{Point, read_letters};

const LIT: &str = "#█▓▒■●*@XOox1⬜";
const DARK: &str = " .·░_-0⬛";
/// Letters are at least 6 dots high, and a word of them is wider than a number that is an answer.
const FEWEST_ROWS: usize = 6;
const FEWEST_COLUMNS: usize = 3;
const MOST_ROWS: usize = 16;
const UNREADABLE: &str = "dots-that-spell-no-letters";

/// The lines, trimmed, with each drawing replaced by the letters that it spells.
pub fn as_letters<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let lines: Vec<_> = lines.collect();
    let mut read = Vec::new();
    for run in lines.chunk_by(|above, below| is_row(above) == is_row(below)) {
        match is_row(run[0]).then(|| spelt(run)).flatten() {
            Some(letters) => read.push(letters),
            None => read.extend(run.iter().map(|line| line.trim().to_owned())),
        }
    }
    read
}

/// A line of only noughts and ones is a number, unless it is too long to be an answer.
fn is_row(line: &str) -> bool {
    let is_number = line.trim().parse::<i64>().is_ok();
    !is_number
        && line.chars().count() >= FEWEST_COLUMNS
        && line.chars().all(|dot| LIT.contains(dot) || DARK.contains(dot))
}

fn spelt(rows: &[&str]) -> Option<String> {
    if !(FEWEST_ROWS..=MOST_ROWS).contains(&rows.len()) {
        return None;
    }
    // Dots are often printed two characters wide, to look square.
    let letters = [1, 2].into_iter().find_map(|width| {
        let mut dots = Vec::new();
        for (y, row) in (0..).zip(rows) {
            let lit = (0..).zip(row.chars().step_by(width)).filter(|&(_, dot)| LIT.contains(dot));
            dots.extend(lit.map(|(x, _)| Point::new(x, y)));
        }
        read_letters(&dots).ok()
    });
    Some(letters.unwrap_or_else(|| UNREADABLE.into()))
}
