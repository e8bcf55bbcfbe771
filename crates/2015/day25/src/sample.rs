//! A cell some thousands of rows and columns in.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let [row, column] = [(); 2].map(|()| rng.usize(2900..3100) * scale.isqrt());
    format!(
        "To continue, please consult the code grid in the manual.  \
         Enter the code at row {row}, column {column}."
    )
}
