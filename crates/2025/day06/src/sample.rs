//! Problems of four numbers, in order of length and set flush left or right.

use advent_puzzle::Rng;

use crate::parse;

fn sheet(rng: &mut Rng, problems: usize, most_digits: usize) -> String {
    let mut rows = [const { Vec::new() }; 5];
    for _ in 0..problems {
        let is_product = rng.bool();
        let mut lengths = [(); 4].map(|()| rng.usize(1..=most_digits));
        lengths.sort_unstable();
        let (width, is_left) = (lengths[3], rng.bool());
        if rng.bool() {
            lengths.reverse();
        }
        for (row, length) in rows.iter_mut().zip(lengths) {
            let digits: String = (0..length).map(|_| rng.char('1'..='9')).collect();
            row.push(if is_left {
                format!("{digits:<width$}")
            } else {
                format!("{digits:>width$}")
            });
        }
        rows[4].push(format!("{:width$}", if is_product { '*' } else { '+' }));
    }
    rows.map(|row| row.join(" ") + "\n").concat()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    sheet(rng, 1000 * scale, 4)
}

pub fn small(rng: &mut Rng) -> String {
    let problems = rng.usize(1..=3);
    sheet(rng, problems, 3)
}

/// Whether no digit is 0, and each operator stands under its problem's first column.
pub fn is_realistic(input: &str) -> bool {
    let operators = input.lines().last().unwrap_or_default().match_indices(['+', '*']);
    let is_aligned = |sheet: crate::Sheet| {
        operators.map(|(x, _)| x).eq(sheet.problems.iter().map(|problem| problem.columns.start))
    };
    !input.contains('0') && parse(input).is_ok_and(is_aligned)
}
