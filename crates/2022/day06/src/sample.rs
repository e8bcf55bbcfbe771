//! Stretches with too few letters for either marker, then for the long one, and then with all.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut letters: Vec<_> = ('a'..='z').collect();
    let mut stream = String::new();
    rng.shuffle(&mut letters);
    for kinds in [3, 13, 26] {
        let length = rng.usize(1000..1700) * scale;
        stream.extend((0..length).map(|_| letters[rng.usize(..kinds)]));
    }
    stream.extend(letters);
    stream
}
