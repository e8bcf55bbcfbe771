//! A cell some thousands of rows and columns in.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    message([(); 2].map(|()| rng.usize(2900..3100) * scale.isqrt()))
}

pub fn small(rng: &mut Rng) -> String {
    message([(); 2].map(|()| rng.usize(1..=20)))
}

fn message([row, column]: [usize; 2]) -> String {
    format!(
        "To continue, please consult the code grid in the manual.  \
         Enter the code at row {row}, column {column}."
    )
}
