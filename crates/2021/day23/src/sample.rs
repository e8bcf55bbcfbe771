//! A burrow that can be sorted both folded and unfolded. The puzzle has one size.

use advent_puzzle::Rng;

use crate::{ROOMS, Row, sort, unfold};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let rows = shuffled(rng, 2);
        // As in real burrows, everyone has to move, and some must cross the middle.
        let all_move = (0..ROOMS).all(|room| rows[1][room] != room);
        let some_cross = rows.iter().any(|row| row[0].max(row[1]) >= ROOMS / 2);
        if all_move && some_cross && sort(&rows).is_ok() && sort(&unfold(&rows)).is_ok() {
            return draw(&rows);
        }
    }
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
