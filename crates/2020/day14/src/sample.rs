//! Masks with four to nine `X`, each followed by a few writes to 16-bit addresses, some repeated.

use advent_puzzle::Rng;

use crate::BITS;

const MASKS: usize = 100;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (mut lines, mut addresses) = (Vec::new(), Vec::new());
    for _ in 0..MASKS * scale {
        let floating = rng.usize(4..=9);
        let mut mask: Vec<_> =
            (0..BITS).map(|bit| if bit < floating { 'X' } else { rng.digit(2) }).collect();
        rng.shuffle(&mut mask);
        lines.push(format!("mask = {}", String::from_iter(mask)));
        for _ in 0..rng.usize(2..=7) {
            let address =
                rng.choice(&addresses).copied().filter(|_| rng.u8(..6) == 0).unwrap_or(rng.u16(..));
            addresses.push(address);
            lines.push(format!("mem[{address}] = {}", rng.u32(..1 << 30) >> rng.u8(..22)));
        }
    }
    lines.join("\n")
}

/// Masks that differ in their top bit and their lowest four, so that writes overlap.
pub fn small(rng: &mut Rng) -> String {
    let mut lines = Vec::new();
    for _ in 0..rng.u8(1..=2) {
        let mut mask = ['0'; BITS];
        for place in [0, 32, 33, 34, 35] {
            mask[place] = ['0', '0', '1', 'X'][rng.usize(..4)];
        }
        mask[rng.usize(32..BITS)] = 'X';
        lines.push(format!("mask = {}", String::from_iter(mask)));
        for _ in 0..rng.u8(1..=3) {
            lines.push(format!("mem[{}] = {}", rng.u8(1..8), rng.u8(1..32)));
        }
    }
    lines.join("\n")
}
