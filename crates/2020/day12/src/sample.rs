//! Short compass moves, turns that are mostly one quarter, and longer runs forward.

use advent_puzzle::Rng;

const INSTRUCTIONS: usize = 780;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut instruction =
        || match rng.choice(['N', 'E', 'S', 'W', 'L', 'R', 'F', 'F']).unwrap_or('F') {
            'F' => format!("F{}", rng.u8(1..=100)),
            side @ ('L' | 'R') => {
                format!("{side}{}", [90, 90, 90, 90, 90, 90, 90, 180, 180, 270][rng.usize(..10)])
            }
            compass => format!("{compass}{}", rng.u8(1..=5)),
        };
    (0..INSTRUCTIONS * scale).map(|_| instruction()).collect::<Vec<_>>().join("\n")
}
