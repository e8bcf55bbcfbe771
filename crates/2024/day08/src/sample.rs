//! Groups of about four antennas. As on real maps, no square lies exactly between two of a group.

use advent_algo::number::gcd;
use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::parse;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let frequencies = (b'0'..=b'z').filter(u8::is_ascii_alphanumeric);
    roofs(rng, (50 * 50 * scale).isqrt(), frequencies, 8)
}

pub fn small(rng: &mut Rng) -> String {
    let (side, frequencies) = (rng.usize(4..=7), rng.usize(1..=3));
    loop {
        let map = roofs(rng, side, b"kK7".iter().copied().take(frequencies), 4);
        if is_realistic(&map) {
            return map;
        }
    }
}

/// Whether there is no `#`, no antenna is alone, and no square lies exactly between a pair.
pub fn is_realistic(input: &str) -> bool {
    !input.contains('#')
        && parse(input).is_ok_and(|roofs| {
            roofs.frequencies.iter().all(|antennas| antennas.len() > 1)
                && roofs.pairs().all(|(a, b)| gcd(a.x - b.x, a.y - b.y) == 1)
        })
}

fn roofs(rng: &mut Rng, side: usize, frequencies: impl Iterator<Item = u8>, tries: u8) -> String {
    let mut map = Grid::filled(side, side, b'.');
    for frequency in frequencies {
        let mut group = Vec::<Point>::new();
        for _ in 0..tries {
            let at = Point::new(rng.i64(0..side as i64), rng.i64(0..side as i64));
            if map[at] == b'.' && group.iter().all(|other| gcd(other.x - at.x, other.y - at.y) == 1)
            {
                map[at] = frequency;
                group.push(at);
            }
        }
        if let [alone] = group[..] {
            map[alone] = b'.';
        }
    }
    map.text()
}
