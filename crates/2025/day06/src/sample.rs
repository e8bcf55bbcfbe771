//! Problems of four numbers, in order of length and set flush left or right.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut rows = [const { Vec::new() }; 5];
    for _ in 0..1000 * scale {
        let is_product = rng.bool();
        let mut lengths = [(); 4].map(|()| rng.usize(1..=if is_product { 3 } else { 4 }));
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
