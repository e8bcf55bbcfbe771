//! Short compass moves, turns that are mostly one quarter, and longer runs forward.

use advent_puzzle::Rng;

const INSTRUCTIONS: usize = 780;

fn instruction(rng: &mut Rng, longest_run: u8) -> String {
    match rng.choice(['N', 'E', 'S', 'W', 'L', 'R', 'F', 'F']).unwrap_or('F') {
        'F' => format!("F{}", rng.u8(1..=longest_run)),
        side @ ('L' | 'R') => {
            format!("{side}{}", [90, 90, 90, 90, 90, 90, 90, 180, 180, 270][rng.usize(..10)])
        }
        compass => format!("{compass}{}", rng.u8(1..=5)),
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..INSTRUCTIONS * scale).map(|_| instruction(rng, 100)).collect::<Vec<_>>().join("\n")
}

/// It ends by going forward, so that the turns before matter.
pub fn small(rng: &mut Rng) -> String {
    let mut lines: Vec<_> = (0..rng.u8(2..=6)).map(|_| instruction(rng, 5)).collect();
    lines.push(format!("F{}", rng.u8(1..=5)));
    lines.join("\n")
}

/// Whether every turn is of one, two or three quarters.
pub fn is_realistic(input: &str) -> bool {
    let mut turns = input.lines().filter_map(|line| line.strip_prefix(['L', 'R']));
    turns.all(|degrees| ["90", "180", "270"].contains(&degrees))
}
