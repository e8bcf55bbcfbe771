//! A burrow that can be sorted both folded and unfolded. The puzzle has one size.

use advent_puzzle::Rng;

use crate::fast::least_energy;
use crate::{ROOMS, Row, parse, unfold};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let rows = shuffled(rng, 2);
        // As in real burrows, everyone has to move, and some must cross the middle.
        let all_move = (0..ROOMS).all(|room| rows[1][room] != room);
        let some_cross = rows.iter().any(|row| row[0].max(row[1]) >= ROOMS / 2);
        if all_move && some_cross && least_energy(&rows).and(least_energy(&unfold(&rows))).is_some()
        {
            return draw(&rows);
        }
    }
}

/// Whether the rooms are two deep, and drawn with every space in its place.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|burrow| burrow.0.len() == 2 && draw(&burrow.0) == input.trim_end())
}

pub fn shuffled(rng: &mut Rng, depth: usize) -> Vec<Row> {
    let mut rows = vec![[0, 1, 2, 3]; depth];
    rng.shuffle(rows.as_flattened_mut());
    rows
}

pub fn draw(rows: &[Row]) -> String {
    let mut lines = vec!["#############".to_owned(), "#...........#".to_owned()];
    for (depth, row) in rows.iter().enumerate() {
        let rooms = row.map(|kind| ["A", "B", "C", "D"][kind]).join("#");
        lines.push(if depth == 0 { format!("###{rooms}###") } else { format!("  #{rooms}#") });
    }
    lines.join("\n") + "\n  #########"
}
